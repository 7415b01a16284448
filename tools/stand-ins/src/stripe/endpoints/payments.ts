import type Stripe from 'stripe';
import { z } from 'zod';
import { newId, type Account } from '../account/account';
import { endpoint, NO_PARAMS, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { integer, mergeMetadata, metadata, someOf, text } from '../api/params';
import { invalid } from '../api/stripe-error';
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
  const left = store
    .all('refund')
    .filter(({ payment_intent }) => payment_intent === intent.id)
    .reduce((rest, { amount }) => rest - amount, intent.amount_received);
  if (left === 0)
    throw invalid('This payment has already been refunded.', undefined, 'charge_already_refunded');
  const { amount = left, reason = null } = params;
  if (amount > left)
    throw invalid('The refund is greater than what is left.', 'amount', 'amount_too_large');
  const refund = store.save<Stripe.Refund>({
    ...nulls(`application balance_transaction charge customer_account receipt_number
      source_transfer_reversal transfer_reversal`),
    id: newId('re'),
    object: 'refund',
    amount,
    created: now,
    currency: intent.currency,
    customer: intent.customer,
    metadata: mergeMetadata(params.metadata),
    payment_intent: intent.id,
    payment_method: intent.payment_method,
    reason,
    status: 'succeeded',
  });
  account.emit('refund.created', refund);
  return refund;
}

/** The card stops being anything's default. */
function detach({ store }: Account, id: string): Stripe.PaymentMethod {
  const card = store.get('payment_method', id);
  const customer = store.find('customer', card.customer);
  if (!customer) throw invalid('This payment method is not attached to a customer.');
  if (customer.invoice_settings.default_payment_method === id) {
    store.save(customer, {
      invoice_settings: { ...customer.invoice_settings, default_payment_method: null },
    });
  }
  for (const subscription of store.all('subscription')) {
    if (subscription.default_payment_method === id)
      store.save(subscription, { default_payment_method: null });
  }
  return store.save(card, { customer: null });
}

export const PAYMENT_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/payment_methods/:id/detach', NO_PARAMS, (account, _params, id) =>
    detach(account, id),
  ),
  retrieval('payment_methods', 'payment_method'),
  listing(
    'payment_methods',
    'payment_method',
    someOf({ customer: text, type: z.literal('card') }),
    (card, { customer }) => fits(customer, card.customer),
  ),
  retrieval('payment_intents', 'payment_intent'),
  listing('payment_intents', 'payment_intent', someOf({ customer: text }), (intent, { customer }) =>
    fits(customer, intent.customer),
  ),
  endpoint('POST /v1/refunds', newRefund, createRefund),
  retrieval('refunds', 'refund'),
  listing('refunds', 'refund', someOf({ payment_intent: text }), (refund, { payment_intent }) =>
    fits(payment_intent, refund.payment_intent),
  ),
];
