import { payoutAccountRoutes as routes, webhookRoutes } from '@belle-heure/contracts';
import { finishOnboarding, payCheckout } from '@belle-heure/stand-ins';
import { eventually, type TestProfessional } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import Stripe from 'stripe';
import { billingUnderTest } from '../../test/billing';
import { connectSalon } from '../../test/connect';
import { ConnectEvents, type ConnectEvent } from './connect-events';
import { PayoutAccountWatch } from './payout-account-watch';
import { PayoutAccounts } from './payout-accounts';

const billing = billingUnderTest();

const statusOf = async (as: TestProfessional): Promise<string> =>
  (await billing.ok(routes.getPayoutAccount, { as })).status;

const open = async (as: TestProfessional): Promise<string> =>
  (await billing.ok(routes.openPayoutOnboarding, { as })).url;

async function readiness({ providerId }: TestProfessional): Promise<unknown[]> {
  const events = await billing.published('billing.payout-account.changed', providerId);
  return events.map(({ state }) => state?.ready);
}

async function accountsAtStripe({ providerId }: TestProfessional): Promise<Stripe.Account[]> {
  const { data } = await billing.atStripe((stripe) => stripe.accounts.list({ limit: 100 }));
  return data.filter(({ metadata }) => metadata?.providerId === providerId);
}

function sweepUntil(check: () => Promise<void>): Promise<void> {
  return eventually(async () => {
    await billing.running.app.get(PayoutAccountWatch).run();
    await check();
  });
}

it('opens one account, whatever the clicks and the lost answers', async () => {
  const as = await billing.salon({ name: 'Chez Zoé' });
  expect(await statusOf(as)).toBe('none');
  billing.stripe.misbehave({ loseAnswers: true });
  expect((await billing.call(routes.openPayoutOnboarding, { as })).code).toBe(
    'payment_unavailable',
  );
  billing.stripe.misbehave();
  await Promise.all([open(as), open(as), open(as)]);
  billing.setClock('2027-03-04T07:00:00Z');
  await open(as);
  expect(await accountsAtStripe(as)).toMatchObject([
    { business_profile: { name: 'Chez Zoé' }, controller: { losses: { payments: 'stripe' } } },
  ]);
});

it('takes Stripe’s word on the return, and not the return itself', async () => {
  const as = await billing.salon();
  billing.stripe.misbehave({ dropEvents: true });
  for (const [outcome, status] of [
    ['leave', 'unfinished'],
    ['review', 'reviewing'],
    ['enable', 'ready'],
  ] as const) {
    expect(await finishOnboarding(await open(as), outcome)).toContain('tab=deposits&stripe=return');
    expect(await billing.ok(routes.checkPayoutAccount, { as })).toEqual({ status });
  }
  expect(await readiness(as)).toEqual([true]);
});

it('follows a restriction and its lifting, from repeated and unordered events', async () => {
  const as = await billing.salon();
  const id = await connectSalon(billing, as);
  billing.stripe.misbehave({ holdEvents: true });
  for (const change of ['review', 'enable', 'restrict'] as const) {
    billing.stripe.changeAccount(id, change);
  }
  billing.stripe.misbehave({ reverseEvents: true, eventCopies: 3 });
  await billing.stripe.delivered();
  expect(await statusOf(as)).toBe('restricted');
  billing.stripe.changeAccount(id, 'enable');
  await billing.stripe.delivered();
  expect(await readiness(as)).toEqual([true, false, true]);
});

it('keeps what it knew while Stripe is down, and catches up with or without an event', async () => {
  const as = await billing.salon();
  const id = await connectSalon(billing, as);
  billing.stripe.misbehave({ down: true });
  billing.stripe.changeAccount(id, 'restrict');
  await billing.stripe.delivered();
  expect((await billing.call(routes.checkPayoutAccount, { as })).code).toBe('payment_unavailable');
  expect(await statusOf(as)).toBe('ready');

  billing.stripe.misbehave({ dropEvents: true });
  billing.setClock('2027-03-01T07:05:00Z');
  await sweepUntil(async () => expect(await statusOf(as)).toBe('restricted'));
  billing.stripe.changeAccount(id, 'enable');
  billing.setClock('2027-03-01T13:10:00Z');
  await sweepUntil(async () => expect(await statusOf(as)).toBe('ready'));
});

it('opens another account once the first is disconnected', async () => {
  const as = await billing.salon();
  const first = await connectSalon(billing, as);
  billing.stripe.changeAccount(first, 'disconnect');
  await billing.stripe.delivered();
  expect(await statusOf(as)).toBe('disconnected');
  const second = await connectSalon(billing, as);
  expect(second).not.toBe(first);
  expect(await billing.running.app.get(PayoutAccounts).readyAccountId(as.providerId)).toBe(second);
  expect(await readiness(as)).toEqual([true, false, true]);
});

it('takes no deposit for a closed establishment, whatever Stripe says next', async () => {
  const as = await billing.salon();
  const id = await connectSalon(billing, as);
  await billing.closeEstablishment(as);
  billing.stripe.changeAccount(id, 'enable');
  await billing.stripe.delivered();
  expect(await readiness(as)).toEqual([true, false]);
  expect(await billing.running.app.get(PayoutAccounts).readyAccountId(as.providerId)).toBeNull();
});

it('keeps connected accounts’ events, and their secret, away from the platform’s sales', async () => {
  const owner = await billing.salon();
  billing.stripe.misbehave({ dropEvents: true });
  await payCheckout(await billing.checkout(owner));
  const heard: ConnectEvent[] = [];
  billing.running.app.get(ConnectEvents).join(async (event) => void heard.push(event));
  const object = { id: 'in_1', customer: await billing.customerId(owner), metadata: { a: 'b' } };
  async function send(secret: string, account?: string): Promise<void> {
    const event = { id: `evt_${randomUUID()}`, type: 'invoice.paid', account, data: { object } };
    const payload = JSON.stringify(event);
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret });
    await billing.ok(webhookRoutes.receiveStripeEvent, {
      file: Buffer.from(payload),
      headers: { 'content-type': 'application/json', 'stripe-signature': signature },
    });
  }
  const { STRIPE_WEBHOOK_SECRET: own, STRIPE_CONNECT_WEBHOOK_SECRET: connect } =
    billing.outside.settings;

  await send(connect, 'acct_1');
  await send(own, 'acct_1');
  await send(connect);
  expect(await billing.standings(owner)).toEqual([]);
  const passedOn = {
    accountId: 'acct_1',
    type: 'invoice.paid',
    objectId: 'in_1',
    paymentIntentId: null,
  };
  expect(heard).toEqual([passedOn, passedOn]);
  await send(own);
  expect(await billing.standings(owner)).toEqual(['good']);
});

it('offers no deposit while the second secret is not set', async () => {
  const as = await billing.salon();
  await connectSalon(billing, as);
  async function restartWith(secret: string): Promise<void> {
    await billing.running.stop();
    billing.env.STRIPE_CONNECT_WEBHOOK_SECRET = secret;
    await billing.serve();
  }

  await restartWith('');
  expect(await billing.ok(routes.checkPayoutAccount, { as })).toEqual({ status: 'unavailable' });
  expect((await billing.call(routes.openPayoutOnboarding, { as })).code).toBe(
    'deposits_unavailable',
  );
  await sweepUntil(async () => expect(await readiness(as)).toEqual([true, false]));
  await restartWith(billing.outside.settings.STRIPE_CONNECT_WEBHOOK_SECRET);
  await sweepUntil(async () => expect(await readiness(as)).toEqual([true, false, true]));
});
