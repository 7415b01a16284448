import { subscriptionRoutes as routes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { TEST_ORIGIN, type TestProfessional } from '@belle-heure/testing';
import type Stripe from 'stripe';
import { billingUnderTest } from '../../test/billing';
import { Checkouts } from '../checkouts/checkouts';

const billing = billingUnderTest();

async function atStripe(owner: TestProfessional): Promise<Stripe.Subscription[]> {
  const customer = await billing.customerId(owner);
  return (await billing.atStripe((stripe) => stripe.subscriptions.list({ customer }))).data;
}

describe('subscribing', () => {
  it.each([
    ['monthly', 3490, 582, '2027-04-01'],
    ['annual', 34_900, 5817, '2028-03-01'],
  ] as const)('charges the %s plan as shown, VAT included', async (plan, cents, vat, end) => {
    const owner = await billing.salon();
    expect(await billing.account(owner)).toEqual({ standing: 'none', subscription: null });

    const returnUrl = await billing.pay(await billing.checkout(owner, { plan }));

    expect(returnUrl).toBe(`${TEST_ORIGIN}/auth?payment=success&step=5`);
    const { standing, subscription } = await billing.account(owner);
    expect(standing).toBe('good');
    expect(subscription).toMatchObject({ plan, card: { brand: 'visa', last4: '4242' } });
    expect(subscription?.periodEnd).toContain(end);
    expect(await billing.payments(owner)).toMatchObject([
      { kind: 'subscription', offer: plan, status: 'paid', amountCents: cents, vatCents: vat },
    ]);
    expect(await billing.standings(owner)).toEqual(['good']);
    expect(await billing.notices(owner)).toMatchObject([{ kind: 'subscribed', plan }]);
  });

  it('takes no price, free month or return address from the browser', async () => {
    const as = await billing.salon();
    const chosen = { priceCents: 50, price_id: 'price_1', freeUntil: '2030-01-01T00:00:00Z' };
    const body = { plan: 'monthly', returnTo: 'dashboard', success_url: '/elsewhere', ...chosen };
    const returnUrl = await billing.pay((await billing.ok(routes.subscribe, { as, body })).url);

    expect(returnUrl).toBe(`${TEST_ORIGIN}/pro/dashboard?tab=subscription&payment=success`);
    expect(await billing.payments(as)).toMatchObject([{ amountCents: 3490 }]);
    const refused = await billing.call(routes.subscribe, { as, body: { plan: 'home' } });
    expect(refused.body).toMatchObject({ errors: { plan: ['Veuillez choisir un abonnement'] } });
  });

  it('grants nothing to a forged return, a declined card or someone else’s payment', async () => {
    const as = await billing.salon();
    const nothing = { standing: 'none', subscription: null };
    expect(await billing.ok(routes.confirmPayments, { as })).toEqual(nothing);

    expect(await billing.pay(await billing.checkout(as), 'declined')).toBeNull();
    const { providerId } = await billing.subscribedSalon();
    const forged = { as, query: { payment: 'success' }, body: { providerId } };

    expect(await billing.ok(routes.confirmPayments, forged)).toEqual(nothing);
    expect(await billing.standings(as)).toEqual([]);
  });

  it('is active on the return, before any webhook', async () => {
    const as = await billing.salon();
    billing.stripe.misbehave({ holdEvents: true });
    await payCheckout(await billing.checkout(as));

    expect(await billing.ok(routes.confirmPayments, { as })).toMatchObject({ standing: 'good' });
  });

  it('works before the replicas know the salon, and names it to Stripe once they do', async () => {
    const as = await billing.tokens.professional();
    await billing.pay(await billing.checkout(as));
    expect(await billing.standings(as)).toEqual(['good']);

    await billing.register(as, 'Salon Tardif');
    await billing.ok(routes.confirmPayments, { as });

    const id = await billing.customerId(as);
    expect(await billing.atStripe((stripe) => stripe.customers.retrieve(id))).toMatchObject({
      name: 'Salon Tardif',
      address: { city: 'Lyon' },
    });
  });

  it('is the owner’s business alone', async () => {
    const as = await billing.tokens.professional(await billing.subscribedSalon());
    for (const route of Object.values(routes)) {
      expect([route.path, (await billing.call(route, { as })).status]).toEqual([route.path, 403]);
    }
  });

  it('tells nobody while the demo loads', async () => {
    const owner = await billing.silently(() => billing.subscribedSalon());
    expect(await billing.standings(owner)).toEqual(['good']);
    expect(await billing.notices(owner)).toEqual([]);
  });
});

describe('one subscription for each establishment', () => {
  it('leaves one page that can be paid, of several opened at once', async () => {
    const owner = await billing.salon();
    const urls = await Promise.all([1, 2, 3, 4].map(() => billing.checkout(owner)));

    const paid = await Promise.allSettled(urls.map((url) => payCheckout(url)));
    await billing.stripe.delivered();

    expect(paid.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await atStripe(owner)).toHaveLength(1);
    expect(await billing.payments(owner)).toHaveLength(1);
  });

  it('refuses a second page after a payment that it has not yet heard of', async () => {
    const as = await billing.salon();
    billing.stripe.misbehave({ dropEvents: true });
    await payCheckout(await billing.checkout(as));

    const { code } = await billing.call(routes.subscribe, { as, body: { plan: 'annual' } });

    expect(code).toBe('already_subscribed');
    expect(await billing.standings(as)).toEqual(['good']);
  });

  it('cancels and refunds a second one, once, even when Stripe’s answers are lost', async () => {
    const as = await billing.subscribedSalon();
    const { url } = await billing.running.app.get(Checkouts).open({
      providerId: as.providerId,
      purpose: 'subscription',
      offer: 'annual',
      returnTo: 'sign-up',
    });
    billing.stripe.misbehave({ loseAnswers: true });
    await billing.pay(url);
    billing.stripe.misbehave();
    await Promise.all([1, 2].map(() => billing.ok(routes.confirmPayments, { as })));

    expect(await atStripe(as)).toHaveLength(1);
    expect(await billing.account(as)).toMatchObject({ subscription: { plan: 'monthly' } });
    const payments = await billing.payments(as);
    const refunded = payments.map(({ offer, refundedCents }) => `${offer} ${refundedCents}`);
    expect(refunded.sort()).toEqual(['annual 34900', 'monthly 0']);
    expect(await billing.notices(as)).toMatchObject([{ kind: 'subscribed' }]);
  });
});
