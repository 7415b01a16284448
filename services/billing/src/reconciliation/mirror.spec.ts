import { subscriptionRoutes as routes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { billingUnderTest } from '../../test/billing';
import { intercept } from '../../test/intercept';
import { Mirror } from './mirror';

const billing = billingUnderTest();

afterEach(() => jest.restoreAllMocks());

function reportAs(kind: string, changes: object): void {
  intercept(billing, (object) => object.object === kind && Object.assign(object, changes));
}

it('never writes a slow, old reading over a newer one', async () => {
  const as = await billing.subscribedSalon();
  billing.stripe.misbehave({ dropEvents: true });
  let overtaken = false;
  intercept(billing, async ({ object }) => {
    if (object !== 'invoice' || overtaken) return;
    overtaken = true;
    await billing.ok(routes.cancelSubscription, { as });
  });

  await billing.running.app.get(Mirror).refresh(as.providerId);

  expect(overtaken).toBe(true);
  expect((await billing.account(as)).subscription?.cancelAt).toContain('2028-03-01');
});

it('reads again when a reading that began earlier is saved first', async () => {
  const as = await billing.subscribedSalon();
  billing.stripe.misbehave({ dropEvents: true });
  const mirror = billing.running.app.get(Mirror);
  const held: (() => void)[] = [];
  const begin = (): Promise<{ ended: Promise<void> }> =>
    new Promise((begun) => {
      intercept(billing, ({ object }) => {
        if (object !== 'invoice') return undefined;
        jest.restoreAllMocks();
        begun({ ended });
        return new Promise<void>((resume) => held.push(resume));
      });
      const ended = mirror.refresh(as.providerId);
    });
  const [{ subscriptionId } = { subscriptionId: null }] = await billing.payments(as);

  const earlier = await begin();
  await billing.atStripe((stripe) => stripe.subscriptions.cancel(subscriptionId ?? ''));
  const later = await begin();
  held[0]?.();
  await earlier.ended;
  held[1]?.();
  await later.ended;

  expect(await billing.standings(as)).toEqual(['good', 'lapsed']);
});

it('neither grants nor takes away anything for a status that it does not know', async () => {
  const [as, newcomer] = [await billing.subscribedSalon(), await billing.salon()];
  reportAs('subscription', { status: 'under_review' });
  await billing.pay(await billing.checkout(newcomer));

  expect(await billing.ok(routes.confirmPayments, { as })).toMatchObject({
    standing: 'good',
    subscription: { status: 'under_review' },
  });
  expect(await billing.account(newcomer)).toMatchObject({ standing: 'none' });
});

it('waits for a delayed payment, and opens no second page meanwhile', async () => {
  const as = await billing.salon();
  const url = await billing.checkout(as);
  intercept(billing, (object) => {
    if (object.object === 'checkout.session') object.payment_status = 'unpaid';
    if (object.object === 'subscription') object.status = 'incomplete';
  });
  await billing.pay(url);

  expect(await billing.ok(routes.confirmPayments, { as })).toMatchObject({ standing: 'none' });
  const second = await billing.call(routes.subscribe, { as, body: { plan: 'monthly' } });
  expect(second.code).toBe('already_subscribed');

  jest.restoreAllMocks();
  expect(await billing.ok(routes.confirmPayments, { as })).toMatchObject({ standing: 'good' });
});

it('leaves alone whatever else the operator sells to the same customer', async () => {
  const as = await billing.subscribedSalon();
  const customer = await billing.customerId(as);
  const sell = async (mode: 'payment' | 'subscription'): Promise<void> => {
    const session = await billing.atStripe(async (stripe) => {
      const { id: price } = await stripe.prices.create({
        currency: 'eur',
        unit_amount: 500,
        product_data: { name: 'Formation' },
        ...(mode === 'subscription' && { recurring: { interval: 'month' } }),
      });
      return stripe.checkout.sessions.create({
        mode,
        customer,
        line_items: [{ price, quantity: 1 }],
        success_url: billing.url,
        ...(mode === 'payment' && { invoice_creation: { enabled: true } }),
      });
    });
    await payCheckout(session.url ?? '');
  };

  await sell('payment');
  await sell('subscription');
  await billing.stripe.delivered();

  expect(await billing.payments(as)).toMatchObject([{ amountCents: 3490, refundedCents: 0 }]);
  const { data } = await billing.atStripe((stripe) => stripe.subscriptions.list({ customer }));
  expect(data.map(({ status }) => status)).toEqual(['active', 'active']);
});
