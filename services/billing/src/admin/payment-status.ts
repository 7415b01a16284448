import type { PaymentStatus } from '@belle-heure/contracts';
import type { Payment } from '../payments/payment.entity';

const STATUSES: Partial<Record<string, PaymentStatus>> = { paid: 'completed', open: 'pending' };

/** The status in the books. `payment_status_idx` is on this very expression. */
export const STATUS_SQL = `coalesce(mark,
  CASE status WHEN 'paid' THEN 'completed' WHEN 'open' THEN 'pending' ELSE 'cancelled' END)`;

export function stripeStatusOf({ status }: Payment): PaymentStatus {
  return STATUSES[status] ?? 'cancelled';
}

/** Only money that went through Stripe can go back, whatever the mark. */
export function refundableCents({ paymentIntentId, amountCents, refundedCents }: Payment): number {
  return paymentIntentId ? Math.max(0, amountCents - refundedCents) : 0;
}
