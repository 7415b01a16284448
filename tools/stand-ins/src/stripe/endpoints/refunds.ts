import type Stripe from 'stripe';
import { z } from 'zod';
import { newId, type Account } from '../account/account';
import { endpoint, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { integer, mergeMetadata, metadata, someOf, text } from '../api/params';
import { invalid } from '../api/stripe-error';
import { areRefundsHeld, refundedOf, updateCharge } from '../billing/refunding';
import { nulls } from '../shapes/nulls';

const newRefund = someOf({
  amount: integer.pipe(z.number().min(1)),
  metadata,
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']),
}).extend({ payment_intent: text });

function createRefund(account: Account, params: z.infer<typeof newRefund>): Stripe.Refund {
  const { store, now } = account;
  const intent = store.get('payment_intent', params.payment_intent, 'payment_intent');
  if (intent.status !== 'succeeded')
    throw invalid('This payment has not succeeded.', 'payment_intent');
  const left = intent.amount_received - refundedOf(account, intent);
  if (left === 0)
    throw invalid('This payment has already been refunded.', undefined, 'charge_already_refunded');
  const { amount = left, reason = null } = params;
  if (amount > left)
    throw invalid('The refund is greater than what is left.', 'amount', 'amount_too_large');
  const refund = store.save<Stripe.Refund>({
    ...nulls(`application balance_transaction customer_account receipt_number
      source_transfer_reversal transfer_reversal`),
    id: newId('re'),
    object: 'refund',
    amount,
    charge: intent.latest_charge,
    created: now,
    currency: intent.currency,
    customer: intent.customer,
    metadata: mergeMetadata(params.metadata),
    payment_intent: intent.id,
    payment_method: intent.payment_method,
    reason,
    status: areRefundsHeld(account) ? 'pending' : 'succeeded',
  });
  account.emit('refund.created', refund);
  updateCharge(account, refund);
  return refund;
}

export const REFUND_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/refunds', newRefund, createRefund),
  retrieval('refunds', 'refund'),
  listing('refunds', 'refund', someOf({ payment_intent: text }), (refund, { payment_intent }) =>
    fits(payment_intent, refund.payment_intent),
  ),
];
