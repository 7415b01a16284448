import {
  DEPOSIT_PAYMENT_MINUTES,
  MIN_DEPOSIT_CENTS,
  refundDeadline,
  type DepositPolicy,
  type DepositTerms,
} from '@belle-heure/contracts';
import { MINUTE_MS } from '../availability/ranges';
import type { Booking } from '../bookings/booking.entity';

export const NO_DEPOSITS: DepositPolicy = {
  when: 'never',
  percentage: 30,
  fixedCents: null,
  refundHours: 24,
};

/** The slot outlasts the payment page, so that word of a last-second payment finds it still held. */
const HOLD_MINUTES = DEPOSIT_PAYMENT_MINUTES + 5;

/** Never under Stripe's minimum nor over the price: so none for a visit that costs less. */
export function termsAt(policy: DepositPolicy, priceCents: number): DepositTerms | null {
  if (priceCents < MIN_DEPOSIT_CENTS) return null;
  const wanted = policy.fixedCents ?? Math.round((priceCents * policy.percentage) / 100);
  const amountCents = Math.min(Math.max(wanted, MIN_DEPOSIT_CENTS), priceCents);
  return { amountCents, refundHours: policy.refundHours };
}

/** How a new booking stands until its deposit is paid. */
export function awaiting(
  terms: DepositTerms,
  startsAt: Date,
  now: Date,
): Pick<Booking, 'status' | 'expiresAt' | 'deposit'> {
  const after = (minutes: number): Date =>
    new Date(Math.min(now.getTime() + minutes * MINUTE_MS, startsAt.getTime()));
  return {
    status: 'pending',
    expiresAt: after(HOLD_MINUTES),
    deposit: {
      ...terms,
      payBy: after(DEPOSIT_PAYMENT_MINUTES).toISOString(),
      refundUntil: refundDeadline(terms, startsAt),
      outcome: 'awaited',
      reason: null,
      binding: false,
    },
  };
}
