import { subscriptionRoutes as routes, type Subscription } from '@belle-heure/contracts';
import { eventually, type TestProfessional } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';

const billing = billingUnderTest();

const noonOf = (date: string): string => `${date}T12:00:00Z`;
const on = (date: string): unknown => expect.stringContaining(date);

async function subscriptionOf(owner: TestProfessional): Promise<Subscription | null> {
  return (await billing.account(owner)).subscription;
}

async function told(owner: TestProfessional): Promise<string[]> {
  return (await billing.notices(owner)).map(({ kind }) => kind);
}

it('plays 14 months of one subscription', async () => {
  const as = await billing.subscribedSalon();
  const customerId = await billing.customerId(as);

  await billing.travelTo(noonOf('2027-05-01'));
  expect(await subscriptionOf(as)).toMatchObject({
    status: 'active',
    periodStart: on('2027-05-01'),
    nextPaymentAt: on('2027-06-01'),
    commitmentEndsAt: on('2028-03-01'),
  });

  // June: the renewal fails, and Stripe's own retry mends it within the grace period.
  billing.stripe.failCards(customerId);
  await billing.travelTo(noonOf('2027-06-01'));
  expect(await billing.account(as)).toMatchObject({
    standing: 'grace',
    subscription: { status: 'past_due', amountDueCents: 3490, graceEndsAt: on('2027-06-15') },
  });
  billing.stripe.failCards(customerId, false);
  await billing.travelTo(noonOf('2027-06-05'));
  expect(await billing.account(as)).toMatchObject({
    standing: 'good',
    subscription: { amountDueCents: 0, graceEndsAt: null },
  });

  // September: it fails for good. The grace period ends with no word from Stripe.
  await billing.travelTo(noonOf('2027-08-20'));
  billing.stripe.failCards(customerId);
  await billing.travelTo(noonOf('2027-09-14'));
  expect(await billing.account(as)).toMatchObject({ standing: 'grace' });
  billing.stripe.misbehave({ down: true, dropEvents: true });
  await billing.travelTo(noonOf('2027-09-15'));
  await eventually(async () => expect((await billing.standings(as)).at(-1)).toBe('lapsed'));
  billing.stripe.misbehave();
  const again = await billing.call(routes.subscribe, { as, body: { plan: 'monthly' } });
  expect(again.code).toBe('already_subscribed');

  // A card that cannot pay changes nothing; one that can pays what is due.
  await billing.pay((await billing.ok(routes.changeCard, { as })).url, 'fails-at-renewal');
  expect(await billing.account(as)).toMatchObject({ standing: 'lapsed' });
  await billing.pay((await billing.ok(routes.changeCard, { as })).url, 'mastercard');
  expect(await billing.account(as)).toMatchObject({
    standing: 'good',
    subscription: { amountDueCents: 0, card: { brand: 'mastercard', last4: '4444' } },
  });

  // October: a cancellation waits for the commitment, and is withdrawn.
  await billing.travelTo(noonOf('2027-10-10'));
  expect(await billing.ok(routes.cancelSubscription, { as })).toMatchObject({
    standing: 'good',
    subscription: { cancelAt: on('2028-03-01'), nextPaymentAt: on('2027-11-01') },
  });
  await billing.travelTo(noonOf('2028-01-10'));
  expect(await billing.ok(routes.keepSubscription, { as })).toMatchObject({
    subscription: { cancelAt: null },
  });

  // April: past the commitment, it ends with the month that is paid for.
  await billing.travelTo(noonOf('2028-04-10'));
  await Promise.all([1, 2].map(() => billing.ok(routes.cancelSubscription, { as })));
  await billing.travelTo(noonOf('2028-04-30'));
  expect(await billing.account(as)).toMatchObject({
    standing: 'good',
    subscription: { cancelAt: on('2028-05-01'), nextPaymentAt: null },
  });
  await billing.travelTo(noonOf('2028-06-10'));
  expect(await billing.account(as)).toMatchObject({
    standing: 'lapsed',
    subscription: { status: 'canceled', endedAt: on('2028-05-01') },
  });

  const payments = await billing.payments(as);
  expect(payments.map(({ status, amountCents }) => [status, amountCents])).toEqual(
    Array.from({ length: 14 }, () => ['paid', 3490]),
  );
  expect(await billing.standings(as)).toEqual(
    'good grace good grace lapsed good lapsed'.split(' '),
  );
  expect(await told(as)).toEqual([
    'subscribed',
    ...['payment-failed', 'recovered'],
    ...['payment-failed', 'lapsed', 'recovered'],
    ...['cancellation-scheduled', 'cancellation-scheduled', 'ended'],
  ]);
});

it('starts afresh, with a new commitment, after Stripe has given up on a card', async () => {
  const as = await billing.subscribedSalon({ card: 'fails-at-renewal' });
  await billing.travelTo(noonOf('2027-04-02'));
  await billing.travelTo(noonOf('2027-04-25'));
  expect(await billing.account(as)).toMatchObject({
    standing: 'lapsed',
    subscription: { status: 'canceled' },
  });
  for (const route of [routes.changeCard, routes.cancelSubscription, routes.keepSubscription]) {
    expect((await billing.call(route, { as })).code).toBe('no_subscription');
  }

  await billing.pay(await billing.checkout(as, { plan: 'annual' }));

  expect(await billing.account(as)).toMatchObject({
    standing: 'good',
    subscription: { plan: 'annual', amountDueCents: 0, commitmentEndsAt: on('2028-04-25') },
  });
  expect((await told(as)).slice(-2)).toEqual(['ended', 'subscribed']);
});

it('charges twelve months, and no more, to someone who cancels on the first day', async () => {
  const as = await billing.subscribedSalon();
  await billing.ok(routes.cancelSubscription, { as });

  await billing.travelTo(noonOf('2028-03-02'));

  const amounts = (await billing.payments(as)).map(({ amountCents }) => amountCents);
  expect(amounts).toEqual(Array.from({ length: 12 }, () => 3490));
  expect(await subscriptionOf(as)).toMatchObject({ endedAt: on('2028-03-01') });
});
