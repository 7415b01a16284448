import { billingStatisticsRoutes as routes } from '@belle-heure/contracts';
import { billingUnderTest } from '../../test/billing';

const billing = billingUnderTest();

it('adds up what was paid, by Paris month and day, less refunds', async () => {
  const as = await billing.tokens.user({ role: 'admin' });
  const month = async () =>
    (await billing.ok(routes.getPlatformStatistics, { as })).monthRevenueCents;
  expect(await month()).toBe(0);

  await billing.travelTo('2027-03-31T21:50:00Z');
  const [{ amountCents: price }] = await billing.payments(await billing.subscribedSalon());
  await billing.travelTo('2027-03-31T22:10:00Z');
  const [{ paymentIntentId }] = await billing.payments(await billing.subscribedSalon());
  await billing.checkout(await billing.salon());
  expect(price).toBeGreaterThan(500);
  expect(await month()).toBe(price);

  await billing.atStripe((stripe) =>
    stripe.refunds.create({ payment_intent: paymentIntentId, amount: 500 }),
  );
  await billing.stripe.delivered();

  expect(await month()).toBe(price - 500);
  const query = { period: 'last_7_days' };
  const { buckets } = await billing.ok(routes.getPlatformRevenue, { as, query });
  expect(buckets.slice(-3)).toEqual([
    { from: '2027-03-30', cents: 0 },
    { from: '2027-03-31', cents: price },
    { from: '2027-04-01', cents: price - 500 },
  ]);
});
