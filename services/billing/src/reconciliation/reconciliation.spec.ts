import { subscriptionRoutes as routes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { billingUnderTest } from '../../test/billing';
import { Checkouts } from '../checkouts/checkouts';
import { RefundWatch } from '../payments/refund-watch';
import { Standings } from '../subscriptions/standings';

const billing = billingUnderTest();

afterEach(() => jest.restoreAllMocks());

describe('with every event lost', () => {
  it('finds a payment, a failed renewal and the end, and tells each once', async () => {
    const owner = await billing.salon();
    billing.stripe.misbehave({ dropEvents: true });
    await payCheckout(await billing.checkout(owner), 'fails-at-renewal');
    expect(await billing.standings(owner)).toEqual([]);

    await billing.reconcileAt('2027-03-01T07:05:00Z', owner);
    await billing.reconcileAt('2027-04-01T14:00:00Z', owner);
    await billing.reconcileAt('2027-04-02T14:00:00Z', owner);
    expect(await billing.standings(owner)).toEqual(['good', 'grace']);
    expect(await billing.notices(owner)).toMatchObject([
      { kind: 'subscribed' },
      { kind: 'payment-failed', amountDueCents: 3490 },
    ]);

    await billing.reconcileAt('2027-04-25T14:00:00Z', owner);
    expect(await billing.account(owner)).toMatchObject({ subscription: { status: 'canceled' } });
    expect(await billing.payments(owner)).toMatchObject([{ status: 'paid' }, { status: 'open' }]);
  });

  it('stops watching a page that has expired', async () => {
    const owner = await billing.salon();
    billing.stripe.misbehave({ dropEvents: true });
    await billing.checkout(owner);

    await billing.reconcileAt('2027-03-01T08:00:00Z', owner);

    expect(await billing.running.app.get(Checkouts).unsettled(owner.providerId)).toEqual([]);
    expect(await billing.standings(owner)).toEqual([]);
  });

  it('finds a refund that the operator made', async () => {
    const owner = await billing.subscribedSalon();
    const [payment] = await billing.payments(owner);
    const refund = (amount: number): Promise<unknown> =>
      billing.atStripe((stripe) =>
        stripe.refunds.create({ payment_intent: payment?.paymentIntentId ?? '', amount }),
      );
    billing.stripe.misbehave({ dropEvents: true });
    await refund(1000);
    await billing.running.app.get(RefundWatch).run();
    expect(await billing.payments(owner)).toMatchObject([{ refundedCents: 1000 }]);

    billing.stripe.misbehave();
    await refund(490);
    await billing.stripe.delivered();
    expect(await billing.payments(owner)).toMatchObject([{ refundedCents: 1490 }]);
  });
});

describe('after a failure halfway', () => {
  it('saves nothing and publishes nothing, then does it all', async () => {
    const owner = await billing.salon();
    const url = await billing.checkout(owner);
    const restate = jest.spyOn(billing.running.app.get(Standings), 'restate');
    restate.mockRejectedValue(new Error('The database went away.'));
    await billing.pay(url);
    expect(await billing.payments(owner)).toEqual([]);

    restate.mockRestore();
    await billing.reconcileAt('2027-03-01T07:05:00Z', owner);

    expect(await billing.payments(owner)).toHaveLength(1);
    expect(await billing.standings(owner)).toEqual(['good']);
  });

  it('learns of a cancellation whose answer was lost', async () => {
    const as = await billing.subscribedSalon();
    billing.stripe.misbehave({ loseAnswers: true, dropEvents: true });
    expect((await billing.call(routes.cancelSubscription, { as })).status).toBe(503);

    await billing.reconcileAt('2027-03-01T14:00:00Z', as);

    const kinds = (await billing.notices(as)).map(({ kind }) => kind);
    expect(kinds).toEqual(['subscribed', 'cancellation-scheduled']);
  });

  it('pays what is due once, when the new card’s answers were lost', async () => {
    const as = await billing.subscribedSalon({ card: 'fails-at-renewal' });
    await billing.travelTo('2027-04-02T12:00:00Z');
    const { url } = await billing.ok(routes.changeCard, { as });
    billing.stripe.misbehave({ loseAnswers: true });
    await billing.pay(url, 'mastercard');

    billing.stripe.misbehave();
    await billing.reconcileAt('2027-04-02T12:05:00Z', as);

    expect(await billing.standings(as)).toEqual(['good', 'grace', 'good']);
    const customer = await billing.customerId(as);
    const intents = await billing.atStripe((stripe) => stripe.paymentIntents.list({ customer }));
    expect(intents.data.map(({ amount_received: cents }) => cents)).toEqual([3490, 3490]);
  });
});

describe('with Stripe down', () => {
  it('says so, and still shows the subscription', async () => {
    const [as, newcomer] = [await billing.subscribedSalon(), await billing.salon()];
    billing.stripe.misbehave({ down: true });
    const subscribing = async (returnTo: string): Promise<unknown> =>
      (await billing.call(routes.subscribe, { as: newcomer, body: { plan: 'annual', returnTo } }))
        .body;

    expect(await subscribing('sign-up')).toMatchObject({
      status: 503,
      detail: 'Erreur lors du paiement',
    });
    expect(await subscribing('dashboard')).toMatchObject({
      detail: 'Erreur lors de la création du paiement. Veuillez réessayer.',
    });
    for (const route of [routes.changeCard, routes.cancelSubscription, routes.confirmPayments]) {
      expect((await billing.call(route, { as })).code).toBe('payment_unavailable');
    }
    expect(await billing.account(as)).toMatchObject({ standing: 'good' });
    expect((await fetch(`${billing.url}/readyz`)).status).toBe(200);
  });

  it('says the same when nothing answers at all', async () => {
    const as = await billing.salon();
    await billing.outside.stop();
    const { code } = await billing.call(routes.subscribe, { as, body: { plan: 'monthly' } });
    await billing.outside.start();

    expect(code).toBe('payment_unavailable');
  });

  it('accepts an event, and acts on it once Stripe is back', async () => {
    const owner = await billing.salon();
    const url = await billing.checkout(owner);
    billing.stripe.misbehave({ down: true });
    await billing.pay(url);
    expect(await billing.standings(owner)).toEqual([]);

    billing.stripe.misbehave();
    await billing.reconcileAt('2027-03-01T07:01:45Z', owner);

    expect(await billing.standings(owner)).toEqual(['good']);
  });
});
