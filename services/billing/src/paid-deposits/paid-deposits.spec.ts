import {
  adminPaymentRoutes,
  billingStatisticsRoutes,
  paidDepositRoutes as routes,
} from '@belle-heure/contracts';
import { eventually } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { askDeposit } from '../../test/deposits';

const billing = billingUnderTest();

it('shows a deposit to its client and its salon alone, from payment to refund', async () => {
  const [deposit, other] = [await askDeposit(billing), await askDeposit(billing)];
  const { id, client, owner, stripeAccount } = deposit;
  const received = async (standing?) =>
    (await billing.ok(routes.listReceivedDeposits, { as: owner, query: { standing } })).items;
  const stands = (standing) =>
    eventually(async () => {
      await deposit.swept();
      const { items } = await billing.ok(routes.listOwnDeposits, { as: client });
      expect(items).toMatchObject([{ id, amountCents: 1200, standing }]);
      expect(await received(standing)).toEqual(items);
    });
  await other.pay();
  await deposit.open();
  expect(await received()).toEqual([]);

  await deposit.pay();
  await stands('paid');
  await deposit.decide(2, 'deducted');
  await stands('deducted');
  await deposit.decide(3, 'kept');
  await stands('kept');
  expect(await received('paid')).toEqual([]);

  billing.stripe.holdRefunds(stripeAccount);
  await deposit.decide(4, 'returned');
  await eventually(async () => expect((await deposit.swept()).refund).toBe('pending'));
  await stands('refunding');
  billing.stripe.settleRefunds(stripeAccount, 'failed');
  await stands('refund_failed');
  billing.setClock('2027-03-02T09:00:00Z');
  await stands('refunded');
});

it('lists deposits for an admin, and counts none as the platform’s revenue', async () => {
  const as = await billing.tokens.user({ role: 'admin' });
  const deposit = await askDeposit(billing);
  await deposit.pay();
  const { paymentIntentId } = await deposit.swept();
  const found = async (query) =>
    (await billing.ok(routes.listAdminDeposits, { as, query })).items.map(({ id }) => id);

  expect(await found({ search: paymentIntentId })).toEqual([deposit.id]);
  expect(await found({ search: 'salon test', from: '2027-03-01', to: '2027-03-01' })).toContain(
    deposit.id,
  );
  for (const query of [{ search: "%'" }, { from: '2027-03-02' }, { standing: 'kept' }]) {
    expect(await found(query)).not.toContain(deposit.id);
  }
  const file = await billing.ok(routes.exportAdminDeposits, {
    as,
    query: { search: paymentIntentId },
  });
  expect(Buffer.from(file).toString()).toMatch(new RegExp(`12,00.*Payées.*${paymentIntentId}`));

  expect((await billing.ok(adminPaymentRoutes.listAdminPayments, { as })).total).toBe(0);
  const statistics = await billing.ok(billingStatisticsRoutes.getPlatformStatistics, { as });
  expect(statistics.monthRevenueCents).toBe(0);
});
