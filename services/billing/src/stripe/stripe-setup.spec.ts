import { subscriptionRoutes as routes } from '@belle-heure/contracts';
import { billingUnderTest } from '../../test/billing';
import { OFFERS } from './price-list';
import { setUpStripe } from './stripe-setup';

const billing = billingUnderTest();

beforeEach(() => jest.spyOn(process.stdout, 'write').mockReturnValue(true));
afterEach(() => jest.restoreAllMocks());

it('creates the five prices and the VAT rate, once', async () => {
  await setUpStripe(billing.running.app);
  await setUpStripe(billing.running.app);

  const prices = await billing.atStripe((stripe) => stripe.prices.list());
  expect(new Set(prices.data.map((price) => price.unit_amount))).toEqual(
    new Set([3490, 34_900, 2900, 4900, 9900]),
  );
  expect(prices.data).toHaveLength(5);
  const rates = await billing.atStripe((stripe) => stripe.taxRates.list());
  expect(rates.data).toMatchObject([{ percentage: 20, inclusive: true }]);
});

it('sells nothing at a price other than the one shown, until it is archived', async () => {
  const as = await billing.salon();
  const { id } = await billing.atStripe((stripe) =>
    stripe.prices.create({
      lookup_key: OFFERS.monthly.lookupKey,
      transfer_lookup_key: true,
      product_data: { name: 'Autre tarif' },
      currency: 'eur',
      unit_amount: 4490,
      recurring: { interval: 'month' },
    }),
  );

  await expect(setUpStripe(billing.running.app)).rejects.toThrow('not what the site shows');
  const refused = await billing.call(routes.subscribe, { as, body: { plan: 'monthly' } });
  expect(refused.code).toBe('payment_unavailable');

  await billing.atStripe((stripe) => stripe.prices.update(id, { active: false }));
  await billing.pay(await billing.checkout(as));
  expect(await billing.payments(as)).toMatchObject([{ amountCents: 3490 }]);
});
