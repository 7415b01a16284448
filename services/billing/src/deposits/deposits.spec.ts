import { billingExportRoutes, depositPaymentRoutes as routes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { eventually, TEST_START } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { askDeposit, minutesOn } from '../../test/deposits';

const billing = billingUnderTest();
const DAY = 24 * 60;

const becomes = (deposit, expected) =>
  eventually(async () => expect(await deposit.swept()).toMatchObject(expected));
const newsOf = async (deposit) => (await deposit.told()).flatMap(({ news }) => news ?? []);

async function paidDeposit() {
  const deposit = await askDeposit(billing);
  await deposit.pay();
  await deposit.decide(2, 'held');
  return deposit;
}

describe('paying', () => {
  it('has one page on the salon’s account, and is told once whoever hears first', async () => {
    const deposit = await askDeposit(billing);
    const urls = await Promise.all([deposit.open(), deposit.open(), deposit.open()]);
    billing.setClock(minutesOn(10));
    expect(new Set([...urls, await deposit.open()]).size).toBe(1);

    billing.stripe.misbehave({ eventCopies: 3 });
    expect(await payCheckout(urls[0])).toContain(`/arrhes/${deposit.id}?payment=success`);
    await Promise.all([billing.ok(routes.checkDeposit, deposit.own), billing.stripe.delivered()]);
    expect(await deposit.told()).toMatchObject([{ status: 'paid', amountCents: 1200 }]);
    expect(await deposit.open()).toMatch(new RegExp(`/arrhes/${deposit.id}$`));

    const { paymentIntentId: id } = await deposit.swept();
    const { stripeAccount } = deposit;
    const intent = await billing.atStripe((s) =>
      s.paymentIntents.retrieve(id, {}, { stripeAccount }),
    );
    expect(intent.amount_received).toBe(1200);
    expect(await billing.payments(deposit.owner)).toEqual([]);
  });

  it('refuses a voucher that is altered, someone else’s or expired', async () => {
    const { client, voucher, own } = await askDeposit(billing);
    const codeOf = async (as, voucher) =>
      (await billing.call(routes.payDeposit, { as, body: { voucher } })).code;
    const [head, content, signature] = voucher.split('.');
    const cheaper = Buffer.from(content, 'base64url').toString().replace(':1200,', ':50,');
    const altered = [head, Buffer.from(cheaper).toString('base64url'), signature].join('.');
    for (const wrong of [altered, '', 'a.b.c'])
      expect(await codeOf(client, wrong)).toBe('voucher_refused');
    expect(await codeOf(await billing.tokens.user(), voucher)).toBe('voucher_refused');
    billing.setClock(minutesOn(31));
    expect(await codeOf(client, voucher)).toBe('voucher_refused');
    expect((await billing.call(routes.checkDeposit, own)).status).toBe(404);
  });

  it('finds a payment whose event was lost', async () => {
    const deposit = await askDeposit(billing);
    billing.stripe.misbehave({ dropEvents: true });
    await deposit.pay();
    billing.setClock(minutesOn(5));
    await becomes(deposit, { status: 'paid' });
  });

  it('closes the page when the client gives up, unless they have just paid', async () => {
    const [left, paid] = [await askDeposit(billing), await askDeposit(billing)];
    billing.stripe.misbehave({ dropEvents: true });
    await left.open();
    await paid.pay();
    expect((await billing.ok(routes.abandonDeposit, left.own)).status).toBe('abandoned');
    expect((await billing.ok(routes.abandonDeposit, paid.own)).status).toBe('paid');
    expect(await left.open()).toContain('/arrhes/');
  });

  it('closes a page opened late at the same deadline, and opens none for a cancelled booking', async () => {
    const [slow, cancelled] = [await askDeposit(billing), await askDeposit(billing)];
    await cancelled.decide(2, 'void');
    expect(await cancelled.open()).toContain('/arrhes/');
    billing.setClock(minutesOn(25));
    await slow.open();
    billing.setClock(minutesOn(31));
    await becomes(slow, { status: 'abandoned' });
  });
});

describe('refunding', () => {
  it('gives back a payment that lands after the slot is gone', async () => {
    const deposit = await askDeposit(billing);
    billing.stripe.misbehave({ dropEvents: true });
    await deposit.pay();
    await deposit.decide(2, 'void');
    await becomes(deposit, { refund: 'done', refundedCents: 1200 });
    expect((await deposit.told()).at(-1)).toMatchObject({ late: true, news: 'refunded' });
  });

  it('is done once, whatever the order of events, the repeats and the lost answers', async () => {
    const deposit = await askDeposit(billing);
    await deposit.pay();
    billing.stripe.misbehave({ loseAnswers: true, dropEvents: true });
    for (const [version, outcome] of [
      [3, 'returned'],
      [1, 'awaited'],
      [2, 'held'],
      [3, 'returned'],
    ]) {
      await deposit.decide(version, outcome);
    }
    await billing.call(routes.checkDeposit, deposit.own);
    billing.stripe.misbehave({ eventCopies: 2 });
    billing.setClock(minutesOn(2 * DAY));
    await Promise.all([1, 2, 3].map(() => billing.ok(routes.checkDeposit, deposit.own)));
    await becomes(deposit, { refund: 'done' });
    expect(await deposit.refunds()).toEqual(['1200 succeeded']);
    expect(await newsOf(deposit)).toEqual(['refunded']);
  });

  it('leaves alone what is kept or deducted, and follows a deletion’s own word', async () => {
    const [kept, visited, deleted] = [
      await paidDeposit(),
      await paidDeposit(),
      await paidDeposit(),
    ];
    await kept.decide(3, 'kept');
    for (const [{ id, stateWith }, outcome] of [
      [visited, 'deducted'],
      [deleted, 'returned'],
    ]) {
      await billing.receive('booking.booking.changed', { id, version: 4, state: null });
      const event = { id, version: 4, state: stateWith(outcome), at: TEST_START };
      await billing.receive('booking.booking.deleted', event);
    }
    await becomes(deleted, { refund: 'done' });
    for (const deposit of [kept, visited]) {
      expect((await billing.ok(routes.checkDeposit, deposit.own)).refund).toBeNull();
      expect(await deposit.refunds()).toEqual([]);
    }
  });

  it('shows a refund that is pending or failed, and tries it again the next day', async () => {
    const deposit = await paidDeposit();
    const listed = async () =>
      (await billing.ok(routes.listOpenRefunds, { as: deposit.owner })).items;
    billing.stripe.holdRefunds(deposit.stripeAccount);
    await deposit.decide(3, 'returned');
    await becomes(deposit, { refund: 'pending' });
    const byHand = await billing.call(routes.markRefundedByHand, {
      ...deposit.own,
      as: deposit.owner,
    });
    expect(byHand.code).toBe('refund_not_failed');
    billing.stripe.settleRefunds(deposit.stripeAccount, 'failed');
    await billing.stripe.delivered();
    expect(await listed()).toMatchObject([{ refund: 'failed', refundedCents: 0 }]);

    billing.setClock(minutesOn(DAY + 10));
    await becomes(deposit, { refund: expect.stringMatching(/pending|done/) });
    billing.stripe.settleRefunds(deposit.stripeAccount, 'succeeded');
    await billing.stripe.delivered();
    expect(await listed()).toEqual([]);
    expect(await deposit.refunds()).toEqual(['1200 failed', '1200 succeeded']);
    expect(await newsOf(deposit)).toEqual(['refunded', 'refund-failed', 'refunded']);
  });

  it('fails on a disconnected account, until the salon says that it paid otherwise', async () => {
    const deposit = await paidDeposit();
    billing.stripe.changeAccount(deposit.stripeAccount, 'disconnect');
    await deposit.decide(3, 'returned');
    await becomes(deposit, { refund: 'failed' });
    billing.setClock(minutesOn(DAY + 10));
    await becomes(deposit, { refund: 'failed', refundFailures: 2 });
    await billing.ok(routes.markRefundedByHand, { ...deposit.own, as: deposit.owner });
    await becomes(deposit, { refund: 'by_hand', checkAt: null });
    expect(await newsOf(deposit)).toEqual(['refund-failed']);
  });

  it('gives back only what the salon has not, after an outage, a closure and an erasure', async () => {
    const deposit = await paidDeposit();
    const { stripeAccount, client, owner } = deposit;
    const part = { payment_intent: (await deposit.swept()).paymentIntentId, amount: 500 };
    await billing.atStripe((stripe) => stripe.refunds.create(part, { stripeAccount }));
    await becomes(deposit, { refund: null, refundedCents: 500 });
    const { deposits } = await billing.ok(billingExportRoutes.exportBillingData, { as: client });
    expect(deposits).toMatchObject([{ amountCents: 1200, refundedCents: 500 }]);

    billing.stripe.misbehave({ down: true });
    await billing.deleteAccount(client);
    await billing.closeEstablishment(owner);
    await deposit.decide(3, 'returned');
    await becomes(deposit, { refund: 'due', accountId: null });
    billing.stripe.misbehave();
    billing.setClock(minutesOn(10));
    await becomes(deposit, { refund: 'done' });
    expect(await deposit.refunds()).toEqual(['500 succeeded', '700 succeeded']);
  });
});
