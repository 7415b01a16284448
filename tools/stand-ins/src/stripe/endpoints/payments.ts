import type Stripe from 'stripe';
import { z } from 'zod';
import type { Account } from '../account/account';
import { endpoint, NO_PARAMS, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { someOf, text } from '../api/params';
import { invalid } from '../api/stripe-error';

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
  retrieval('charges', 'charge'),
  listing('charges', 'charge', someOf({ payment_intent: text }), (charge, { payment_intent }) =>
    fits(payment_intent, charge.payment_intent),
  ),
];
