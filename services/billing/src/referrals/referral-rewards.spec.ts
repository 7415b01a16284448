import {
  invoiceRoutes,
  referralRoutes as routes,
  subscriptionRoutes,
  type PlanName,
} from '@belle-heure/contracts';
import { eventually, type TestProfessional } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { intercept } from '../../test/intercept';
import { ReferralRewards } from './referral-rewards';

const billing = billingUnderTest();

afterEach(() => jest.restoreAllMocks());

/** Two at once, as two replicas would. */
async function sweep(): Promise<void> {
  const rewards = billing.running.app.get(ReferralRewards);
  await Promise.all([rewards.run(), rewards.run()]);
}

async function refer(as: TestProfessional, plan: PlanName = 'monthly'): Promise<TestProfessional> {
  const { code } = await billing.ok(routes.getReferralSummary, { as });
  return billing.subscribedSalon({ plan, referralCode: code });
}

async function progress(as: TestProfessional): Promise<string[]> {
  const { items } = await billing.ok(routes.listReferrals, { as });
  return items.map((one) => (one.rewardGiven ? 'given' : one.rewardEarned ? 'earned' : one.status));
}

function untilGiven(as: TestProfessional, count = 1): Promise<void> {
  return eventually(async () => {
    await sweep();
    expect(await progress(as)).toEqual(Array(count).fill('given'));
  });
}

/** What the stand-in itself says that it has charged. */
async function charges(owner: TestProfessional): Promise<string[]> {
  const customer = await billing.customerId(owner);
  const { data } = await billing.atStripe((stripe) =>
    stripe.invoices.list({ customer, limit: 100 }),
  );
  return data
    .filter(({ amount_paid }) => amount_paid > 0)
    .map(
      ({ created, amount_paid }) =>
        `${new Date(created * 1000).toJSON().slice(0, 10)} ${amount_paid}`,
    )
    .sort();
}

async function rewardNotices(owner: TestProfessional): Promise<unknown[]> {
  return (await billing.notices(owner)).filter(({ kind }) => kind === 'referral-rewarded');
}

describe('free months', () => {
  it('spare each side one payment on the monthly plan', async () => {
    const referrer = await billing.subscribedSalon();
    const referred = await refer(referrer);
    await sweep();
    expect(await progress(referrer)).toEqual(['completed']);

    await billing.travelTo('2027-04-02T07:00:00Z');
    await untilGiven(referrer);
    await billing.travelTo('2027-07-02T07:00:00Z');
    await sweep();
    const on = (...months: string[]): string[] => months.map((month) => `2027-${month}-01 3490`);
    expect(await charges(referrer)).toEqual(on('03', '04', '06', '07'));
    expect(await charges(referred)).toEqual(on('04', '05', '06', '07'));
    expect(await rewardNotices(referrer)).toHaveLength(1);
    const figures = await billing.ok(routes.getReferralSummary, { as: referrer });
    expect(figures).toMatchObject({ totalReferrals: 1, completedReferrals: 1, bonusMonths: 1 });

    const listed = await billing.ok(invoiceRoutes.listPlatformInvoices, { as: referred });
    expect(listed.items.map(({ amountCents }) => amountCents)).toEqual([3490, 3490, 3490, 3490, 0]);
    expect(listed.items[0]).toMatchObject({ kind: 'subscription', status: 'paid', vatCents: 582 });
  });

  it('add up, and put an annual payment off by a month each, not a year', async () => {
    const referrer = await billing.subscribedSalon({ plan: 'annual' });
    const referred = await refer(referrer, 'annual');
    await refer(referrer, 'annual');
    await billing.travelTo('2027-04-02T07:00:00Z');
    await untilGiven(referrer, 2);
    await billing.travelTo('2028-05-02T07:00:00Z');
    await sweep();
    expect(await charges(referrer)).toEqual(['2027-03-01 34900', '2028-05-01 34900']);
    expect(await charges(referred)).toEqual(['2027-04-01 34900', '2028-04-01 34900']);
    expect(await rewardNotices(referrer)).toHaveLength(2);
  }, 30_000);

  it('wait for a referrer who has no subscription', async () => {
    const referrer = await billing.salon();
    await refer(referrer);
    await billing.travelTo('2027-04-02T07:00:00Z');
    await sweep();
    expect(await progress(referrer)).toEqual(['earned']);

    await billing.pay(await billing.checkout(referrer));
    await billing.travelTo('2027-04-03T07:00:00Z');
    await untilGiven(referrer);
    await billing.travelTo('2027-06-03T07:00:00Z');
    expect(await charges(referrer)).toEqual(['2027-04-02 3490', '2027-06-02 3490']);
  });

  it('wait until the renewal is paid, since Stripe first leaves its invoice a draft', async () => {
    const referrer = await billing.subscribedSalon();
    const customerId = await billing.customerId(referrer);
    await refer(referrer);
    intercept(billing, (object) => {
      if (object.object === 'invoice' && object.customer === customerId) object.status = 'draft';
    });
    await billing.travelTo('2027-04-02T07:00:00Z');
    await sweep();
    expect(await progress(referrer)).toEqual(['earned']);

    jest.restoreAllMocks();
    await billing.ok(subscriptionRoutes.confirmPayments, { as: referrer });
    await billing.travelTo('2027-04-03T07:00:00Z');
    await untilGiven(referrer);
  });

  it('move a cancellation with the renewals, so that no period is cut short', async () => {
    const as = await billing.salon();
    await refer(as);
    const { code } = await billing.ok(routes.getReferralSummary, { as: await billing.salon() });
    billing.setClock('2027-03-15T07:00:00Z');
    await billing.pay(await billing.checkout(as, { plan: 'annual', referralCode: code }));
    const { subscription } = await billing.ok(subscriptionRoutes.cancelSubscription, { as });
    expect(subscription?.cancelAt).toContain('2028-04-15');

    await billing.travelTo('2027-04-02T07:00:00Z');
    await untilGiven(as);
    await billing.travelTo('2027-05-16T07:00:00Z');
    expect(await charges(as)).toEqual(['2027-05-15 34900']);
    expect((await billing.account(as)).subscription?.cancelAt).toContain('2028-05-15');
  }, 30_000);

  it('reach an annual plan in its second year, whose anchor is two years behind', async () => {
    const referrer = await billing.subscribedSalon({ plan: 'annual' });
    await billing.travelTo('2028-03-02T07:00:00Z');
    await refer(referrer, 'annual');
    await billing.travelTo('2028-04-03T07:00:00Z');
    await untilGiven(referrer);
    expect(await charges(referrer)).toEqual(['2027-03-01 34900', '2028-03-01 34900']);
    expect((await billing.account(referrer)).subscription?.nextPaymentAt).toContain('2029-04-01');
  }, 30_000);

  it.each([
    ['is down', { down: true }],
    ['obeys, and its answer is lost', { loseAnswers: true }],
  ])(
    'are given once when Stripe %s',
    async (_, faults) => {
      const referrer = await billing.salon();
      await refer(referrer);
      await billing.travelTo('2027-04-02T07:00:00Z');
      await sweep();
      await billing.pay(await billing.checkout(referrer));

      billing.stripe.misbehave(faults);
      billing.logs.length = 0;
      billing.setClock('2027-04-03T07:00:00Z');
      await eventually(async () => {
        await sweep();
        expect(billing.logs.join()).toContain('a free month could not be given yet');
      });
      expect(await progress(referrer)).toEqual(['earned']);

      // By then Stripe has forgotten the idempotency key.
      billing.stripe.misbehave();
      await billing.travelTo('2027-04-06T07:00:00Z');
      await untilGiven(referrer);
      await billing.travelTo('2027-06-03T07:00:00Z');
      expect(await charges(referrer)).toEqual(['2027-04-02 3490', '2027-06-02 3490']);
      expect(await rewardNotices(referrer)).toHaveLength(1);
    },
    30_000,
  );
});
