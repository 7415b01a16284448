import type Stripe from 'stripe';
import type { CheckoutStatus } from './checkout.entity';

/** A delayed payment that fails leaves its session complete and unpaid: only these tell. */
function hasFailed({ payment_intent: intent, subscription }: Stripe.Checkout.Session): boolean {
  const statusOf = (related: string | { status: string } | null): string =>
    typeof related === 'object' ? (related?.status ?? '') : '';
  return (
    ['requires_payment_method', 'canceled'].includes(statusOf(intent)) ||
    ['incomplete_expired', 'canceled'].includes(statusOf(subscription))
  );
}

/** Of a session with its payment intent and subscription expanded. The unknown grants nothing. */
export function outcomeOf(session: Stripe.Checkout.Session): CheckoutStatus {
  if (session.status === 'expired') return 'abandoned';
  if (session.status !== 'complete') return 'open';
  if (['paid', 'no_payment_required'].includes(session.payment_status)) return 'fulfilled';
  return hasFailed(session) ? 'abandoned' : 'processing';
}
