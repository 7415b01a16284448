import type { RefundStatus, StateOf } from '@belle-heure/contracts';
import type Stripe from 'stripe';
import { CHECKOUT_WATCH_MS } from '../checkouts/checkouts';
import { refundedCents } from '../payments/payment-of';
import type { StoredDeposit } from './deposit.entity';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** For so long, a bank can send back a refund that had succeeded. */
const REFUND_DOUBT_MS = 30 * DAY_MS;

export type RefundNews = StateOf<'billing.deposit.changed'>['news'];

export function isOwedBack({ status, outcome }: StoredDeposit): boolean {
  return status === 'paid' && (outcome === 'void' || outcome === 'returned');
}

export function isPayable({ status, outcome, payBy }: StoredDeposit, now: Date): boolean {
  return status === 'open' && outcome === 'awaited' && now < payBy;
}

export function retryTimeOf({ refundChangedAt }: StoredDeposit): Date {
  return new Date((refundChangedAt?.getTime() ?? 0) + DAY_MS);
}

const hasLeft = (refund: RefundStatus | null): boolean => refund === 'pending' || refund === 'done';

/** What Stripe's list of a payment's refunds says, whoever made them. */
export function standingOf(
  deposit: StoredDeposit,
  refunds: Stripe.Refund[],
): Pick<StoredDeposit, 'refund' | 'refundedCents'> {
  const cents = refundedCents(refunds);
  if (cents >= deposit.amountCents) {
    const arrived = refundedCents(refunds.filter(({ status }) => status === 'succeeded'));
    return { refund: arrived >= deposit.amountCents ? 'done' : 'pending', refundedCents: cents };
  }
  if (!hasLeft(deposit.refund)) return { refund: deposit.refund, refundedCents: cents };
  return { refund: isOwedBack(deposit) ? 'failed' : null, refundedCents: cents };
}

/** Each daily retry that goes nowhere is no news. */
export function newsOf(before: StoredDeposit, after: StoredDeposit): RefundNews {
  if (after.refund === before.refund) return null;
  const isFirstTry = before.refundFailures === 0;
  if (after.refund === 'failed') {
    return isFirstTry || before.refund === 'done' ? 'refund-failed' : null;
  }
  const told = isFirstTry
    ? hasLeft(after.refund) && !hasLeft(before.refund)
    : after.refund === 'done';
  return told ? 'refunded' : null;
}

/** Webhooks normally come first: this is for those that never do. */
export function nextCheckOf(deposit: StoredDeposit, now: Date): Date | null {
  const { status, refund, refundChangedAt, payBy, startsAt, sessionId } = deposit;
  const after = (ms: number): Date => new Date(now.getTime() + ms);
  if (status === 'open') {
    if (!isPayable(deposit, now)) return now;
    return sessionId && after(CHECKOUT_WATCH_MS) < payBy ? after(CHECKOUT_WATCH_MS) : payBy;
  }
  if (status === 'abandoned' || refund === 'by_hand') return null;
  if (refund === 'due') return now;
  if (refund === 'pending') return after(HOUR_MS);
  if (refund === 'failed') return retryTimeOf(deposit);
  const watchedUntil = refundChangedAt ? +refundChangedAt + REFUND_DOUBT_MS : +startsAt;
  return +now < watchedUntil ? after(DAY_MS) : null;
}
