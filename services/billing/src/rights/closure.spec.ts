import { deletionImpactRoutes, referralRoutes } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { eventually } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { Featuring } from '../../test/featuring';
import { Reconciliation } from '../reconciliation/reconciliation';

const billing = billingUnderTest();
const featuring = new Featuring(billing);

async function atStripe(owner) {
  const customer = await billing.customerId(owner);
  return billing.atStripe(async (stripe) => ({
    customer: await stripe.customers.retrieve(customer),
    cards: (await stripe.paymentMethods.list({ customer })).data,
    subscriptions: (await stripe.subscriptions.list({ customer, status: 'all' })).data,
  }));
}

it('ends a closed establishment’s offers at once, and its subscription when Stripe is back', async () => {
  const [owner, rival] = [await featuring.salon(), await featuring.salon()];
  const { accountId, providerId, username } = owner;
  await billing.pay(await billing.checkout(owner));
  await featuring.buy(owner);
  await featuring.buy(owner);
  const { code } = await billing.ok(referralRoutes.getReferralSummary, { as: owner });
  const as = await billing.tokens.user({ role: 'admin' });
  const impact = () =>
    billing.ok(deletionImpactRoutes.billing, {
      as,
      params: { id: accountId },
      query: { providerId },
    });
  expect(await impact()).toEqual({ subscriptions: 1, placements: 2, payments: 3, invoices: 0 });

  billing.setClock('2027-03-01T07:05:00Z');
  billing.stripe.misbehave({ down: true });
  await billing.closeEstablishment(owner);
  await billing.running.app.get(Reconciliation).run();
  expect(await impact()).toMatchObject({ subscriptions: 1, placements: 0 });
  expect((await featuring.cityOffer(rival)).placesLeft).toBe(5);
  expect((await billing.call(referralRoutes.getReferralCode, { params: { code } })).status).toBe(
    404,
  );

  billing.stripe.misbehave();
  billing.setClock('2027-03-01T07:10:00Z');
  await eventually(async () => {
    await billing.running.app.get(Reconciliation).run();
    expect(await atStripe(owner)).toMatchObject({
      customer: { email: null, address: null },
      cards: [],
      subscriptions: [{ status: 'canceled' }],
    });
  });
  const kept = { status: 'paid', refundedCents: 0 };
  expect(await billing.payments(owner)).toMatchObject([kept, kept, kept]);
  expect(await billing.traces(username, 'last4')).toEqual([]);
});

it('closes a page left open, and gives back what was paid on one after the closure', async () => {
  const [idle, late] = [await billing.salon(), await billing.salon()];
  const [, url] = [await billing.checkout(idle), await billing.checkout(late)];
  billing.stripe.misbehave({ dropEvents: true, down: true });
  await billing.closeEstablishment(idle);
  await billing.closeEstablishment(late);
  billing.setClock('2027-03-01T07:05:00Z');
  await payCheckout(url);

  billing.stripe.misbehave();
  billing.setClock('2027-03-01T07:10:00Z');
  const reconciliation = billing.running.app.get(Reconciliation);
  for (const { providerId } of [idle, late])
    await eventually(async () => expect(await reconciliation.attempt(providerId)).toBe(true));
  const pages = await billing.sql('SELECT status FROM billing.checkout WHERE provider_id = $1', [
    idle.providerId,
  ]);
  expect(pages).toEqual([{ status: 'abandoned' }]);
  expect((await atStripe(late)).subscriptions).toMatchObject([{ status: 'canceled' }]);
  const [{ amountCents, refundedCents }] = await billing.payments(late);
  expect(refundedCents).toBe(amountCents);
});
