import { Clock, LOGGER, type Logger, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { isPaidUp } from '../payments/amount-due';
import { Mirror } from '../reconciliation/mirror';
import { StripeApi } from '../stripe/stripe-api';
import { Notices } from '../notices/notices';
import { currentSubscription, Subscription } from '../subscriptions/subscription.entity';
import { freeMonthChanges, freeMonthEnd } from './free-month';
import { StoredReferral } from './referral.entities';

const RETRY_MS = 60_000;
const ROUND_SIZE = 20;

const EARN = `
  UPDATE billing.referral r SET earned_at = $1, reward_due_at = $1
  WHERE earned_at IS NULL AND EXISTS (
    SELECT FROM billing.payment p
    WHERE p.provider_id = r.referred_id AND p.kind = 'subscription' AND p.status = 'paid'
      AND p.amount_cents > 0 AND p.paid_at < r.expires_at)`;

/** Each referrer's next month, if it is due. One already asked of Stripe comes before any other. */
const DUE = `
  SELECT id FROM (
    SELECT DISTINCT ON (referrer_id) id, reward_due_at FROM billing.referral
    WHERE reward_due_at IS NOT NULL ORDER BY referrer_id, reward_until NULLS LAST, earned_at, id
  ) next WHERE reward_due_at <= $1 ORDER BY reward_due_at LIMIT ${ROUND_SIZE}`;

/** Gives referrers their free months, once each. */
@Injectable()
export class ReferralRewards implements Sweep {
  readonly everyMs = 3000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly mirror: Mirror,
    private readonly notices: Notices,
    private readonly clock: Clock,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async run(): Promise<void> {
    const now = this.clock.now();
    await this.dataSource.query(EARN, [now]);
    for (const { id } of await this.dataSource.query<{ id: string }[]>(DUE, [now])) {
      // Put off first: no other replica takes it meanwhile, and a failure is tried again.
      const { affected } = await this.dataSource.manager.update(
        StoredReferral,
        { id, rewardDueAt: LessThanOrEqual(now) },
        { rewardDueAt: new Date(this.clock.now().getTime() + RETRY_MS) },
      );
      if (affected === 0) continue;
      await this.give(id).catch((err: unknown) => this.backOff(id, err));
    }
  }

  /** Each wait is as long as all those before it, up to six hours. */
  private async backOff(id: string, err: unknown): Promise<void> {
    await this.dataSource.query(
      `UPDATE billing.referral
       SET reward_due_at = reward_due_at + least(reward_due_at - earned_at, interval '6 hours')
       WHERE id = $1`,
      [id],
    );
    this.logger.warn({ err, referralId: id }, 'a free month could not be given yet');
  }

  private async give(id: string): Promise<void> {
    const { manager } = this.dataSource;
    const referral = await manager.findOneByOrFail(StoredReferral, { id });
    const { referrerId, rewardUntil: askedBefore } = referral;
    // A month that must wait costs no call to Stripe.
    if (!askedBefore && !(await this.nextMonth(referrerId))) return;
    await this.mirror.refresh(referrerId);
    if (askedBefore && (await this.wasApplied(referral))) return this.record(referral, askedBefore);

    const month = await this.nextMonth(referrerId);
    if (!month) return;
    const { subscription, end } = month;
    const unchanged = { id, rewardUntil: askedBefore ?? IsNull() };
    const intended = { rewardSubscriptionId: subscription.id, rewardUntil: end };
    if ((await manager.update(StoredReferral, unchanged, intended)).affected === 0) return;
    for (const change of freeMonthChanges(subscription, end)) {
      const idempotencyKey = ['referral', id, subscription.id, ...Object.values(change)].join(':');
      const params = { ...change, proration_behavior: 'none' } as const;
      await this.stripe.call((stripe) =>
        stripe.subscriptions.update(subscription.id, params, { idempotencyKey }),
      );
    }
    await this.mirror.refresh(referrerId);
    await this.record(referral, end);
  }

  private async nextMonth(
    referrerId: string,
  ): Promise<{ subscription: Subscription; end: Date } | null> {
    const { manager } = this.dataSource;
    const subscription = await currentSubscription(manager, referrerId);
    const end = subscription && freeMonthEnd(subscription, this.clock.now());
    // A trial would hide the failure of this period's payment, and give the whole period away.
    return end && (await isPaidUp(manager, subscription)) ? { subscription, end } : null;
  }

  private async wasApplied({
    rewardSubscriptionId,
    rewardUntil,
  }: StoredReferral): Promise<boolean> {
    if (!rewardSubscriptionId || !rewardUntil) return false;
    const where = { id: rewardSubscriptionId, trialEnd: MoreThanOrEqual(rewardUntil) };
    return this.dataSource.manager.existsBy(Subscription, where);
  }

  private record({ id, referrerId }: StoredReferral, until: Date): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const given = { rewardGivenAt: this.clock.now(), rewardDueAt: null };
      const { affected } = await manager.update(
        StoredReferral,
        { id, rewardGivenAt: IsNull() },
        given,
      );
      const news = { kind: 'referral-rewarded', freeUntil: until.toISOString() } as const;
      if (affected === 1) await this.notices.issue(manager, referrerId, news);
    });
  }
}
