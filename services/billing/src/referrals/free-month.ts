import type Stripe from 'stripe';
import { addMonths, secondsOf } from '../stripe/stripe-values';
import type { Subscription } from '../subscriptions/subscription.entity';
import { earliestEnd } from '../subscriptions/terms';

/** Were it to renew between our reading and our change, the period just paid for would be cut. */
const RENEWAL_MARGIN_MS = 3_600_000;
/** Stripe refuses a trial that ends later, from now or from the billing anchor. */
const FURTHEST_MONTHS = 24;

type Terms = Pick<Subscription, 'phase' | 'periodEnd' | 'cancelAt'>;

/**
 * The end of a free month added after the current period, whatever the plan. Null while the month
 * must wait, since it would be refused or wasted.
 */
export function freeMonthEnd({ phase, periodEnd, cancelAt }: Terms, now: Date): Date | null {
  const end = addMonths(periodEnd, 1);
  const possible =
    phase === 'running' &&
    periodEnd.getTime() - now.getTime() > RENEWAL_MARGIN_MS &&
    (cancelAt === null || cancelAt >= end) &&
    end < addMonths(now, FURTHEST_MONTHS);
  return possible ? end : null;
}

type Change = Pick<Stripe.SubscriptionUpdateParams, 'cancel_at'> & { trial_end: number };

/** What to ask of Stripe, in order, for a free month that ends at `end`. */
export function freeMonthChanges(subscription: Subscription, end: Date): Change[] {
  const { anchorAt, periodEnd, cancelAt } = subscription;
  const month: Change = { trial_end: secondsOf(end) };
  // Renewals move, and Stripe would prorate a last period that the owner's cancellation cut short.
  if (cancelAt?.getTime() === earliestEnd(subscription).getTime()) {
    const moved = earliestEnd({ ...subscription, anchorAt: end, periodEnd: end });
    if (moved.getTime() !== cancelAt.getTime()) month.cancel_at = secondsOf(moved);
  }
  const furthest = addMonths(anchorAt, FURTHEST_MONTHS);
  // A trial over what is already paid for gives nothing, but brings the anchor within reach.
  const isOutOfReach = end > furthest && periodEnd <= furthest;
  return isOutOfReach ? [{ trial_end: secondsOf(periodEnd) }, month] : [month];
}
