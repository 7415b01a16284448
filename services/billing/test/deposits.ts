import { depositPaymentRoutes as routes, type DepositOutcome } from '@belle-heure/contracts';
import { signVoucher } from '@belle-heure/service-kit';
import { TEST_START } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { DepositWatch } from '../src/deposits/deposit-watch';
import { StoredDeposit } from '../src/deposits/deposit.entity';
import type { Billing } from './billing';
import { connectSalon } from './connect';

export function minutesOn(minutes: number): string {
  return new Date(Date.parse(TEST_START) + minutes * 60_000).toISOString();
}

/** A booking that awaits 12 € at a salon of its own. Billing has not heard of it yet. */
export async function askDeposit(billing: Billing) {
  const [owner, client] = [await billing.salon(), await billing.tokens.user()];
  const stripeAccount = await connectSalon(billing, owner);
  const id = randomUUID();
  const visit = { startsAt: '2027-03-09T09:00:00.000Z', timeZone: 'Europe/Paris' };
  const asked = { amountCents: 1200, payBy: minutesOn(30) };
  const { providerId } = owner;
  const { accountId } = client;
  const labels = { establishment: 'Salon Test', title: 'Coupe', terms: 'Remboursables la veille.' };
  const content = { bookingId: id, providerId, accountId, ...asked, ...visit, ...labels };
  const voucher = await signVoucher(
    billing.env.VOUCHER_SECRET,
    'deposit',
    content,
    new Date(asked.payBy),
  );

  const stateWith = (outcome: DepositOutcome) => ({
    ...visit,
    providerId,
    provider: {
      name: 'Salon Test',
      address: { street: null, postcode: '69002', city: 'Lyon' },
      phone: '',
    },
    staffId: owner.staffId,
    staffName: null,
    client: { accountId, firstName: 'Zoé', lastName: null, phone: null, email: null },
    status: 'pending' as const,
    endsAt: '2027-03-09T09:30:00.000Z',
    totalCents: 4000,
    lines: [{ serviceId: randomUUID(), title: 'Coupe', durationMinutes: 30, priceCents: 4000 }],
    ...{ location: null, notes: null, expiresAt: null, cancelledBy: null },
    ...{ bookedFor: null, homeVisit: null, sealedLinkToken: '' },
    deposit: {
      ...asked,
      refundHours: 24,
      refundUntil: visit.startsAt,
      outcome,
      reason: null,
      binding: true,
    },
  });

  function decide(version: number, outcome: DepositOutcome) {
    const lastChange = { change: 'status_changed', by: 'client', at: TEST_START } as const;
    const state = {
      ...stateWith(outcome),
      lastChange,
      previous: null,
      silent: false,
      laterStarts: [],
    };
    return billing.receive('booking.booking.changed', { id, version, state });
  }
  const open = async () =>
    (await billing.ok(routes.payDeposit, { as: client, body: { voucher } })).url;

  return {
    ...{ id, owner, client, voucher, stripeAccount, stateWith, decide, open },
    pay: async () => billing.pay(await open()),
    own: { as: client, params: { id } },
    /** As it stands, once the sweep has had a turn. */
    async swept() {
      await billing.running.app.get(DepositWatch).run();
      return billing.dataSource.manager.findOneByOrFail(StoredDeposit, { id });
    },
    /** At Stripe, oldest first. */
    async refunds() {
      const { data } = await billing.atStripe((stripe) =>
        stripe.refunds.list({}, { stripeAccount }),
      );
      return data.reverse().map(({ amount, status }) => `${amount} ${status}`);
    },
    async told() {
      return (await billing.published('billing.deposit.changed', id)).map(({ state }) => state);
    },
  };
}
