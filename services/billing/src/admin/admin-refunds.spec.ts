import { billingUnderTest } from '../../test/billing';
import { Featuring } from '../../test/featuring';
import { MoneyDesk } from '../../test/money-desk';

const billing = billingUnderTest();
const featuring = new Featuring(billing);
const desk = new MoneyDesk(billing);
const actions = async (payment) => (await desk.history(payment)).map(({ action }) => action);
const ONE_REFUND = ['payment.refund-ordered', 'payment.refunded'];

async function subscribed() {
  const owner = await billing.subscribedSalon();
  return { owner, payment: await desk.paymentOf(owner) };
}

async function refundInStripe(owner, amount?) {
  const [{ paymentIntentId }] = await billing.payments(owner);
  await billing.atStripe((stripe) =>
    stripe.refunds.create({ payment_intent: paymentIntentId, amount }),
  );
  await billing.stripe.delivered();
}

describe('a refund', () => {
  it('gives back a part, then the rest, and never more', async () => {
    const { owner, payment } = await subscribed();
    expect((await desk.refund(payment, 0)).body.errors).toHaveProperty('amountCents');
    const { body: part } = await desk.refund(payment, 1000);
    expect(part).toMatchObject({ refundedCents: 1000, refundableCents: 2490 });
    expect((await desk.refund(part, 2491)).body.errors).toEqual({
      amountCents: ['Vous pouvez rembourser au plus 24,90\u00a0€.'],
    });
    const { body: whole } = await desk.refund(part, 2490);
    expect((await desk.refund(whole, 1)).code).toBe('payment_not_refundable');
    expect(await desk.givenBack(owner)).toEqual([1000, 2490]);
    expect(await actions(payment)).toEqual([...ONE_REFUND, ...ONE_REFUND]);
    expect(await billing.standings(owner)).toEqual(['good']);
  });

  it('is made once on a double click, and when its answer is lost', async () => {
    const { owner, payment } = await subscribed();
    const click = () => desk.refund(payment, 500, 'one');
    const replies = [...(await Promise.all([click(), click()])), await click()];
    expect(replies.map(({ body }) => body.refundedCents)).toEqual([500, 500, 500]);
    expect(await desk.givenBack(owner)).toEqual([500]);
    expect(await actions(payment)).toEqual(ONE_REFUND);
  });

  it('is made once when two screens ask for it', async () => {
    const { owner, payment } = await subscribed();
    const replies = await Promise.all(['a', 'b'].map((key) => desk.refund(payment, 500, key)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await desk.refund(payment, 500)).code).toBe('payment_changed');
    expect(await desk.givenBack(owner)).toEqual([500]);
  });

  it('is stopped by one just made in Stripe, even unannounced', async () => {
    const { owner, payment } = await subscribed();
    billing.stripe.misbehave({ dropEvents: true });
    await refundInStripe(owner, 500);
    expect((await desk.refund(payment, 500)).code).toBe('payment_changed');
    expect(await desk.givenBack(owner)).toEqual([500]);
  });

  it('leaves nothing behind when Stripe is down', async () => {
    const { payment } = await subscribed();
    billing.stripe.misbehave({ down: true });
    expect((await desk.refund(payment, 500)).body.detail).toContain('rien n’a été remboursé');
    expect(await actions(payment)).toEqual([]);
  });

  it('is finished and logged by another process, after Stripe has forgotten its key', async () => {
    const { owner, payment } = await subscribed();
    // Nothing can be stored after Stripe answers, as when the process dies just then.
    billing.stripe.misbehave({ dropEvents: true });
    await billing.sql(`
      CREATE FUNCTION billing.die() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'Died'; END $$;
      CREATE TRIGGER die BEFORE UPDATE ON billing.refund_order EXECUTE FUNCTION billing.die()`);
    expect((await desk.refund(payment, 500)).code).toBe('refund_pending');
    const waiting = await desk.paymentOf(owner);
    expect(waiting.pendingRefundCents).toBe(500);
    expect((await desk.refund(waiting, 500)).code).toBe('refund_in_progress');
    expect(await desk.givenBack(owner)).toEqual([500]);
    expect(await actions(payment)).toEqual(['payment.refund-ordered']);

    await billing.running.stop();
    await billing.stripe.delivered();
    billing.setClock('2027-03-03T07:00:00Z');
    await billing.serve();
    await billing.sql('DROP FUNCTION billing.die CASCADE');
    await billing.reconcileAt('2027-03-03T08:00:00Z', owner);
    expect(await desk.givenBack(owner)).toEqual([500]);
    expect(await desk.history(payment)).toMatchObject(
      ONE_REFUND.map((action) => ({
        action,
        adminId: desk.admin.accountId,
        subject: `5\u00a0€ · Facture ${payment.number} · Salon Test`,
        reason: 'Geste commercial',
      })),
    );
  });

  it('is not repeated when Stripe’s own answer is lost', async () => {
    const { owner, payment } = await subscribed();
    billing.stripe.misbehave({ loseAnswers: true, dropEvents: true });
    await desk.refund(payment, 500, 'one');
    billing.stripe.misbehave();
    expect((await desk.refund(payment, 500, 'one')).body).toMatchObject({ refundedCents: 500 });
    expect(await desk.givenBack(owner)).toEqual([500]);
    expect(await actions(payment)).toEqual(ONE_REFUND);
  });

  it('is logged as refused when Stripe will not make it', async () => {
    const { owner, payment } = await subscribed();
    await billing.sql(
      `INSERT INTO billing.refund_order
       VALUES (gen_random_uuid(), $1, $2, '9999:late', 9999, 'pending', $3, 'admin', 'Trop')`,
      [payment.id, owner.providerId, desk.admin.accountId],
    );
    expect((await desk.refund(payment, 9999, 'late')).code).toBe('refund_refused');
    expect(await actions(payment)).toEqual(['payment.refund-refused']);
    expect((await desk.refund(payment, 500)).status).toBe(200);
  });
});

describe('a refunded placement', () => {
  const periods = async ({ id }) =>
    (await billing.published('billing.placement.changed', id)).map(({ state }) => state);

  it('ends and frees its place once it is refunded in full', async () => {
    const owner = await featuring.salon();
    await featuring.buy(owner);
    billing.setClock('2027-03-05T07:00:00Z');
    const { body: part } = await desk.refund(await desk.paymentOf(owner), 900);
    expect(await featuring.placements(owner)).toMatchObject([{ status: 'running' }]);

    await desk.refund(part, 2000);
    const [placement] = await featuring.placements(owner);
    expect(placement.status).toBe('refunded');
    expect(await featuring.cityOffer(owner)).toMatchObject({ placesLeft: 5, featuredUntil: null });
    const [sold, ended] = await periods(placement);
    expect(ended).toEqual({ ...sold, endsAt: expect.stringContaining('2027-03-05T07:0') });
  });

  it('never starts if it was still to come, and leaves the running month alone', async () => {
    const owner = await featuring.salon();
    await featuring.buy(owner);
    await billing.travelTo('2027-03-02T07:00:00Z');
    await featuring.buy(owner);
    await desk.refund(await desk.paymentOf(owner), 2900);
    const placements = await featuring.placements(owner);
    expect(placements).toMatchObject([{ status: 'refunded' }, { status: 'running' }]);
    const [, { startsAt, endsAt }] = await periods(placements[0]);
    expect(endsAt).toContain('2027-03-02T07:0');
    expect(Date.parse(startsAt)).toBeLessThan(Date.parse(endsAt));
  });

  it('also ends when the refund is made in Stripe', async () => {
    const owner = await featuring.salon();
    await featuring.buy(owner);
    await refundInStripe(owner);
    expect(await featuring.placements(owner)).toMatchObject([{ status: 'refunded' }]);
  });
});
