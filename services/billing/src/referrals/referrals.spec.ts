import { referralRoutes as routes, subscriptionRoutes } from '@belle-heure/contracts';
import type { TestProfessional } from '@belle-heure/testing';
import { billingUnderTest } from '../../test/billing';
import { ReferralRewards } from './referral-rewards';

const billing = billingUnderTest();
let referrer: TestProfessional;
let referralCode: string;

beforeEach(async () => {
  referrer = await billing.salon({ name: 'Salon Iris' });
  referralCode = (await billing.ok(routes.getReferralSummary, { as: referrer })).code;
});

const summary = (as = referrer): Promise<object> => billing.ok(routes.getReferralSummary, { as });
const list = async (as = referrer): Promise<object[]> =>
  (await billing.ok(routes.listReferrals, { as })).items;
const firstAmount = async (as: TestProfessional): Promise<number | undefined> =>
  (await billing.payments(as))[0]?.amountCents;

describe('a referral code', () => {
  it('is one for each establishment, even when first asked for twice at once', async () => {
    const owner = await billing.tokens.professional();
    const [first, second] = await Promise.all([summary(owner), summary(owner)]);
    expect(first).toEqual(second);
    expect(first).not.toMatchObject({ code: referralCode });
  });

  it('tells a visitor whose it is, in either case', async () => {
    const ask = (code: string): Promise<object> =>
      billing.call(routes.getReferralCode, { params: { code } });
    expect(await ask(referralCode.toLowerCase())).toMatchObject({
      body: { referrerName: 'Salon Iris' },
    });
    expect(await ask('INCONNU0')).toMatchObject({ code: 'referral_code_not_found' });
    expect(await ask('a\u0000b')).toMatchObject({ status: 404 });
  });

  it('is refused when unknown, and to its own establishment', async () => {
    for (const code of ['INCONNU0', referralCode]) {
      const body = { plan: 'monthly', referralCode: code };
      const reply = await billing.call(subscriptionRoutes.subscribe, { as: referrer, body });
      expect(reply).toMatchObject({
        status: 400,
        body: { errors: { referralCode: [expect.any(String)] } },
      });
    }
    expect(await list()).toEqual([]);
  });

  it('gives nothing to an establishment that has subscribed before', async () => {
    const former = await billing.subscribedSalon();
    const [first] = await billing.payments(former);
    await billing.atStripe((stripe) => stripe.subscriptions.cancel(String(first?.subscriptionId)));
    await billing.stripe.delivered();
    await billing.pay(await billing.checkout(former, { referralCode }));
    expect((await billing.payments(former)).map(({ amountCents }) => amountCents)).toEqual([
      3490, 3490,
    ]);
    expect(await list()).toEqual([]);
  });
});

describe('a referral', () => {
  it('is pending on the payment page, and survives leaving it', async () => {
    const newcomer = await billing.salon({ name: 'Chez Awa' });
    await billing.checkout(newcomer, { referralCode });
    expect(await summary()).toMatchObject({
      totalReferrals: 1,
      pendingReferrals: 1,
      completedReferrals: 0,
    });

    await billing.pay(await billing.checkout(newcomer));
    expect(await firstAmount(newcomer)).toBe(0);
    await billing.running.app.get(ReferralRewards).run();
    expect(await summary()).toMatchObject({
      pendingReferrals: 0,
      completedReferrals: 1,
      bonusMonths: 0,
    });
    expect(await list()).toMatchObject([
      { status: 'completed', rewardGiven: false, referred: { establishmentName: 'Chez Awa' } },
    ]);
    expect(await list(newcomer)).toEqual([]);
  });

  it('goes to the last code given', async () => {
    const [newcomer, rival] = [await billing.salon(), await billing.salon()];
    const { code } = await billing.ok(routes.getReferralSummary, { as: rival });
    await billing.checkout(newcomer, { referralCode });
    await billing.checkout(newcomer, { referralCode: code });
    expect([(await list()).length, (await list(rival)).length]).toEqual([0, 1]);
  });

  it('expires after 90 days without a paid invoice, and then gives nothing', async () => {
    const hesitant = await billing.salon();
    await billing.checkout(hesitant, { referralCode });
    await billing.travelTo('2027-05-30T06:00:00Z');
    expect(await list()).toMatchObject([{ status: 'pending' }]);

    await billing.travelTo('2027-05-30T08:00:00Z');
    await billing.pay(await billing.checkout(hesitant));
    await billing.running.app.get(ReferralRewards).run();
    expect(await firstAmount(hesitant)).toBe(3490);
    expect(await list()).toMatchObject([{ status: 'expired', rewardEarned: false }]);
  });
});
