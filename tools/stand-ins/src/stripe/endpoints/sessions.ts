import type Stripe from 'stripe';
import { z } from 'zod';
import type { Account } from '../account/account';
import { DAY, HOUR } from '../account/due-at';
import { companionId, type Line } from '../account/records';
import { endpoint, NO_PARAMS, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { mergeMetadata, someOf, text } from '../api/params';
import { invalid, notSimulated } from '../api/stripe-error';
import { amountsOf } from '../billing/amounts';
import { expireSession } from '../billing/complete-session';
import { requireCharges } from '../connect/access';
import { nulls } from '../shapes/nulls';
import { sessionShape } from '../shapes/session-shape';
import { createPrice } from './prices';
import { MODES_OF, newSession, type NewSession } from './session-params';

const MINIMUM_CENTS = 50;

function check(params: NewSession, now: number): void {
  const { mode, expires_at, subscription_data: { trial_end, trial_period_days } = {} } = params;
  for (const [name, modes] of Object.entries<string[]>(MODES_OF)) {
    if (name in params && !modes.includes(mode))
      throw invalid(`You can not pass ${name} in ${mode} mode.`, name);
  }
  if (params.customer && params.customer_email) {
    throw invalid('Give either customer or customer_email.', 'customer_email');
  }
  if (!params.customer && (mode !== 'payment' || params.invoice_creation?.enabled)) {
    throw notSimulated('a session that creates its customer', 'customer');
  }
  if (mode === 'setup' && !params.currency) {
    throw invalid('Missing required param: currency.', 'currency', 'parameter_missing');
  }
  if (expires_at !== undefined && (expires_at < now + HOUR / 2 || expires_at > now + DAY)) {
    throw invalid('A session expires from 30 minutes to 24 hours after it is made.', 'expires_at');
  }
  if (trial_end !== undefined && (trial_period_days || trial_end < now + 2 * DAY)) {
    throw invalid('A trial has one end, at least 48 hours ahead.', 'subscription_data[trial_end]');
  }
}

function lineOf(account: Account, { mode, line_items, subscription_data }: NewSession): Line {
  const { store } = account;
  const [item] = line_items ?? [];
  if (!item)
    throw invalid(`line_items is required in ${mode} mode.`, 'line_items', 'parameter_missing');
  if (!item.price === !item.price_data) {
    throw invalid('Give either price or price_data.', 'line_items[0]');
  }
  const price = item.price_data
    ? createPrice(account, item.price_data)
    : store.get('price', item.price ?? null, 'line_items[0][price]');
  if (!price.active || (price.type === 'recurring') !== (mode === 'subscription')) {
    throw invalid(`This price cannot be used in ${mode} mode.`, 'line_items[0][price]');
  }
  const rates = item.tax_rates ?? subscription_data?.default_tax_rates ?? [];
  const taxRates = rates.map((id) => store.get('tax_rate', id, 'tax_rates'));
  const line = { price, quantity: item.quantity, taxRates };
  if (amountsOf(line).total >= MINIMUM_CENTS) return line;
  throw invalid('The total must be at least €0.50.', 'line_items', 'amount_too_small');
}

function invoiceCreationOf({
  invoice_creation,
}: NewSession): Stripe.Checkout.Session.InvoiceCreation | null {
  if (!invoice_creation) return null;
  const { enabled, invoice_data: given } = invoice_creation;
  const unset = nulls('account_tax_ids custom_fields description footer issuer rendering_options');
  return {
    enabled,
    invoice_data: { ...unset, ...given, metadata: mergeMetadata(given?.metadata) },
  };
}

function createSession(account: Account, params: NewSession): Stripe.Checkout.Session {
  const { store, now } = account;
  const { mode, subscription_data: trial } = params;
  check(params, now);
  requireCharges(account);
  const customer = params.customer ? store.get('customer', params.customer, 'customer') : null;
  const line = mode === 'setup' ? undefined : lineOf(account, params);
  const amounts = line && amountsOf(line, trial?.trial_end || trial?.trial_period_days ? 0 : 1);
  const session = sessionShape(mode, now);
  const labels = trial ?? params.payment_intent_data ?? params.setup_intent_data;
  store.save({
    id: companionId('order', session),
    object: 'order',
    line,
    trialEnd: trial?.trial_end,
    trialDays: trial?.trial_period_days,
    description: labels?.description,
    receiptEmail: params.payment_intent_data?.receipt_email,
    metadata: mergeMetadata(labels?.metadata),
  });
  return store.save(session, {
    amount_subtotal: amounts?.subtotal ?? null,
    amount_total: amounts?.total ?? null,
    cancel_url: params.cancel_url ?? null,
    client_reference_id: params.client_reference_id ?? null,
    currency: line?.price.currency ?? params.currency,
    custom_text: { ...session.custom_text, ...params.custom_text },
    customer: customer?.id ?? null,
    customer_email: params.customer_email ?? null,
    expires_at: params.expires_at ?? session.expires_at,
    invoice_creation: invoiceCreationOf(params),
    locale: params.locale ?? null,
    metadata: mergeMetadata(params.metadata),
    submit_type: params.submit_type ?? null,
    success_url: params.success_url,
  });
}

const filters = someOf({
  customer: text,
  payment_intent: text,
  status: z.enum(['complete', 'expired', 'open']),
  subscription: text,
});

export const SESSION_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/checkout/sessions', newSession, createSession),
  endpoint('POST /v1/checkout/sessions/:id/expire', NO_PARAMS, (account, _params, id) => {
    const session = account.store.get('checkout.session', id);
    if (session.status !== 'open')
      throw invalid(`Only an open session can be expired; this one is ${session.status}.`);
    expireSession(account, session);
    return session;
  }),
  retrieval('checkout/sessions', 'checkout.session'),
  listing(
    'checkout/sessions',
    'checkout.session',
    filters,
    (session, wanted) =>
      fits(wanted.customer, session.customer) &&
      fits(wanted.payment_intent, session.payment_intent) &&
      fits(wanted.status, session.status) &&
      fits(wanted.subscription, session.subscription),
  ),
];
