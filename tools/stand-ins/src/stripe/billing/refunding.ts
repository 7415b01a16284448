import type Stripe from 'stripe';
import type { Account } from '../account/account';

export const REFUND_OUTCOMES = ['succeeded', 'failed'] as const;
export type RefundOutcome = (typeof REFUND_OUTCOMES)[number];

const HOLD = { id: 'refund_hold', object: 'refund_hold' } as const;

export const areRefundsHeld = ({ store }: Account): boolean => store.any(HOLD.id) !== undefined;

export function holdRefunds(account: Account): void {
  if (!areRefundsHeld(account)) account.store.save({ ...HOLD });
}

/** A refund that failed gave nothing back. */
export const refundedOf = ({ store }: Account, intent: Stripe.PaymentIntent): number =>
  store
    .all('refund')
    .filter(({ payment_intent, status }) => payment_intent === intent.id && status !== 'failed')
    .reduce((sum, { amount }) => sum + amount, 0);

export function updateCharge(account: Account, refund: Stripe.Refund): void {
  const { store } = account;
  const charge = store.find('charge', refund.charge);
  if (!charge) return;
  const refunded = refundedOf(account, store.get('payment_intent', refund.payment_intent));
  store.save(charge, { amount_refunded: refunded, refunded: refunded === charge.amount });
}

/** Ends the hold, and the pending refunds. One that is named can fail even after it succeeded. */
export function settleRefunds(account: Account, outcome: RefundOutcome, refundId?: string): void {
  const { store } = account;
  const hold = store.any(HOLD.id);
  if (hold) store.remove(hold);
  const refunds = refundId
    ? [store.get('refund', refundId)]
    : store.all('refund').filter(({ status }) => status === 'pending');
  for (const refund of refunds) {
    store.save(refund, { status: outcome });
    if (outcome === 'failed') store.save(refund, { failure_reason: 'expired_or_canceled_card' });
    updateCharge(account, refund);
    account.emit('refund.updated', refund);
    if (outcome === 'failed') account.emit('refund.failed', refund);
  }
}
