import { adminPaymentRoutes as routes } from '@belle-heure/contracts';
import { TEST_START } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { Featuring } from '../../test/featuring';
import { MoneyDesk } from '../../test/money-desk';

const billing = billingUnderTest();
const featuring = new Featuring(billing);
const desk = new MoneyDesk(billing);
const amounts = async (query) => (await desk.found(query)).map(({ amountCents }) => amountCents);

describe('the list of payments', () => {
  it('is searched, filtered, sorted and exported', async () => {
    const owner = await featuring.salon();
    await billing.pay(await billing.checkout(owner));
    await billing.travelTo('2027-03-01T23:30:00Z');
    await featuring.buy(owner);
    await featuring.announce(owner, { name: 'L’Éclat d’Anaïs' });
    const search = 'ECLAT anais';

    expect(await amounts({ search })).toEqual([2900, 3490]);
    expect(await amounts({ search, sort: 'amount' })).toEqual([3490, 2900]);
    expect(await amounts({ search, kind: 'subscription', status: 'completed' })).toEqual([3490]);
    expect(await amounts({ search, status: 'pending' })).toEqual([]);
    // The placement was bought on the 2nd, in Paris.
    expect(await amounts({ search, to: '2027-03-01' })).toEqual([3490]);
    expect(await amounts({ search, from: '2027-03-02', to: '2027-03-02' })).toEqual([2900]);
    expect(await amounts({ search: '%' })).toEqual([]);

    const payment = await desk.paymentOf(owner);
    expect(await desk.found({ search: payment.number })).toEqual([payment]);
    expect(await (await fetch(payment.hostedUrl)).text()).toContain(payment.number);

    const file = await billing.ok(routes.exportAdminPayments, {
      as: desk.admin,
      query: { search },
    });
    expect(String(file).split('\r\n')[1]).toBe(
      `${payment.number};02/03/2027 00:30;L’Éclat d’Anaïs;${owner.username};;Mise en avant locale;29,00;4,83;0,00;Payé;Payé;02/03/2027 00:30`,
    );
  });

  it('follows the owner’s names, and forgets them with the account', async () => {
    const owner = await billing.subscribedSalon({ name: 'Atelier Zéphyr' });
    const state = {
      email: 'maelle@test.example',
      username: 'maelle_z',
      role: 'professional',
      firstName: 'Maëlle',
      lastName: 'Quéré',
      phone: null,
      createdAt: TEST_START,
    };
    await billing.receive('identity.account.changed', { id: owner.accountId, version: 2, state });
    const kept = { id: owner.providerId, name: 'Atelier Zéphyr' };
    expect(await desk.found({ search: 'quere' })).toMatchObject([
      { provider: { ...kept, username: 'maelle_z', fullName: 'Maëlle Quéré' } },
    ]);

    const tombstone = { version: 3, state: null };
    await billing.receive('identity.account.changed', { ...tombstone, id: owner.accountId });
    await billing.receive('identity.provider.registered', { ...tombstone, id: owner.providerId });
    expect(await desk.found({ search: 'maelle' })).toEqual([]);
    expect(await desk.found({ search: 'zephyr' })).toMatchObject([
      { provider: { ...kept, username: null, fullName: null } },
    ]);
  });
});

describe('a mark', () => {
  it('needs a reason, a known status and a payment', async () => {
    const payment = await desk.paymentOf(await billing.subscribedSalon());
    expect((await desk.mark(payment, 'cancelled', ' ')).body.errors).toEqual({
      reason: ['Veuillez indiquer un motif.'],
    });
    expect((await desk.mark(payment, 'pending')).body.errors).toHaveProperty('status');
    expect((await desk.mark({ id: 'in_none' }, 'cancelled')).status).toBe(404);
    expect(await desk.history(payment)).toEqual([]);
  });

  it('takes nothing away, and is logged once however often it is sent', async () => {
    const owner = await billing.subscribedSalon();
    const payment = await desk.paymentOf(owner);
    await Promise.all([1, 2].map(() => desk.mark(payment, 'cancelled', 'Doublon')));
    await billing.reconcileAt('2027-03-02T07:00:00Z', owner);

    expect(await desk.found({ search: owner.username, status: 'cancelled' })).toEqual([
      { ...payment, status: 'cancelled' },
    ]);
    expect(await billing.standings(owner)).toEqual(['good']);
    expect(await desk.history(payment)).toMatchObject([
      { action: 'payment.marked-cancelled', adminId: desk.admin.accountId, reason: 'Doublon' },
    ]);
  });

  it('grants nothing, and survives a reconciliation that rewrites the payment', async () => {
    const owner = await billing.subscribedSalon();
    billing.stripe.failCards(await billing.customerId(owner));
    await billing.travelTo('2027-04-01T12:00:00Z');
    const unpaid = await desk.paymentOf(owner);
    expect(unpaid).toMatchObject({ status: 'pending', refundableCents: 0 });

    const { body: marked } = await desk.mark(unpaid, 'completed');
    expect(marked).toMatchObject({ status: 'completed', stripeStatus: 'pending' });
    expect((await desk.refund(marked, 100)).code).toBe('payment_not_refundable');
    await billing.reconcileAt('2027-04-02T12:00:00Z', owner);
    expect(await billing.standings(owner)).toEqual(['good', 'grace']);

    await billing.atStripe((stripe) => stripe.invoices.voidInvoice(unpaid.id));
    await billing.reconcileAt('2027-04-03T12:00:00Z', owner);
    expect(await desk.paymentOf(owner)).toMatchObject({
      status: 'completed',
      stripeStatus: 'cancelled',
    });
  });
});
