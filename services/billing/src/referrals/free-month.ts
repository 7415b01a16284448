import { addMonths } from '../stripe/stripe-values';
import type { Subscription } from '../subscriptions/subscription.entity';

/** Were it to renew between our reading and our change, the period just paid for would be cut. */
const RENEWAL_MARGIN_MS = 3_600_000;
/** Stripe refuses a trial that ends later. */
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
