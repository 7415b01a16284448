import type Stripe from 'stripe';
import { z } from 'zod';
import { newId, type Account } from '../account/account';
import { companionId } from '../account/records';
import { endpoint, NO_PARAMS, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { emptyable, listOf, mergeMetadata, metadata, someOf, text } from '../api/params';
import { cardOf } from '../billing/cards';
import { endSubscription } from '../billing/collection';
import { expireSession } from '../billing/complete-session';
import { nulls } from '../shapes/nulls';

const optionalText = emptyable(text);

const address = someOf({
  city: optionalText,
  country: optionalText,
  line1: optionalText,
  line2: optionalText,
  postal_code: optionalText,
  state: optionalText,
}).transform((given) => ({ ...nulls('city country line1 line2 postal_code state'), ...given }));

const details = someOf({
  address: emptyable(address),
  description: optionalText,
  email: emptyable(z.string().regex(/^\S+@\S+$/, 'expected an email address')),
  invoice_settings: someOf({ default_payment_method: optionalText, footer: optionalText }),
  metadata,
  name: optionalText,
  phone: optionalText,
  preferred_locales: listOf(text),
});

function customerShape(now: number): Stripe.Customer {
  const id = newId('cus');
  return {
    ...nulls('address default_source description email name phone shipping'),
    id,
    object: 'customer',
    balance: 0,
    created: now,
    invoice_prefix: id.slice(-8).toUpperCase(),
    invoice_settings: nulls('custom_fields default_payment_method footer rendering_options'),
    livemode: false,
    metadata: {},
    next_invoice_sequence: 1,
  };
}

function change(
  account: Account,
  customer: Stripe.Customer,
  params: z.infer<typeof details>,
): Stripe.Customer {
  const card = params.invoice_settings?.default_payment_method;
  if (card) cardOf(account, customer.id, card, 'invoice_settings[default_payment_method]');
  return account.store.save(customer, {
    ...params,
    invoice_settings: { ...customer.invoice_settings, ...params.invoice_settings },
    metadata: mergeMetadata(params.metadata, customer.metadata),
  });
}

const deleted = (id: string): Stripe.DeletedCustomer => ({ id, object: 'customer', deleted: true });

/** Their subscriptions end at once, and their invoices remain. */
function remove(account: Account, id: string): Stripe.DeletedCustomer {
  const { store } = account;
  store.remove(store.get('customer', id));
  store.save({ id: companionId('deleted', id), object: 'deleted_customer' });
  for (const session of store.all('checkout.session')) {
    if (session.customer === id && session.status === 'open') expireSession(account, session);
  }
  for (const subscription of store.all('subscription')) {
    if (subscription.customer === id && subscription.status !== 'canceled') {
      endSubscription(account, subscription, 'cancellation_requested');
    }
  }
  return deleted(id);
}

export const CUSTOMER_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/customers', details, (account, params) =>
    change(account, customerShape(account.now), params),
  ),
  endpoint('POST /v1/customers/:id', details, (account, params, id) =>
    change(account, account.store.get('customer', id), params),
  ),
  endpoint('GET /v1/customers/:id', NO_PARAMS, ({ store }, _params, id) =>
    store.find('deleted_customer', companionId('deleted', id))
      ? deleted(id)
      : store.get('customer', id),
  ),
  endpoint('DELETE /v1/customers/:id', NO_PARAMS, (account, _params, id) => remove(account, id)),
  listing('customers', 'customer', someOf({ email: text }), (customer, { email }) =>
    fits(email, customer.email),
  ),
];
