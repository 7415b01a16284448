import Stripe from 'stripe';
import type { StripeStanding } from './payout-account.entity';

const REVIEWS: unknown[] = ['requirements.pending_verification', 'under_review'];

/** For `catch`: null when the account's holder has withdrawn the platform's access to it. */
export function tolerateDisconnection(error: unknown): null {
  if (error instanceof Stripe.errors.StripeError && error.code === 'account_invalid') return null;
  throw error;
}

export function standingOf(account: Stripe.Account | null): StripeStanding {
  if (!account) return 'disconnected';
  if (!account.details_submitted) return 'unfinished';
  if (account.charges_enabled) return 'ready';
  return REVIEWS.includes(account.requirements?.disabled_reason) ? 'reviewing' : 'restricted';
}
