import type Stripe from 'stripe';
import type { Account } from '../account/account';
import { DAY } from '../account/due-at';
import { isFailing } from './cards';
import { markPaid, subscriptionOf } from './invoicing';

/** Days after the invoice. At Stripe this is a setting of the account. */
const RETRY_DAYS = [3, 7, 14, 21];

/** The subscription's card comes before the customer's. */
export function defaultCardFor(
  account: Account,
  invoice: Stripe.Invoice,
): Stripe.PaymentMethod | undefined {
  const { store } = account;
  return store.find(
    'payment_method',
    subscriptionOf(account, invoice)?.default_payment_method ??
      store.find('customer', invoice.customer)?.invoice_settings.default_payment_method,
  );
}

/** Its open invoices stay open, but are no longer tried. */
export function endSubscription(
  account: Account,
  subscription: Stripe.Subscription,
  reason: Stripe.Subscription.CancellationDetails.Reason,
): void {
  const { store, now } = account;
  for (const invoice of store.all('invoice')) {
    if (invoice.next_payment_attempt && subscriptionOf(account, invoice) === subscription) {
      store.save(invoice, { next_payment_attempt: null });
    }
  }
  store.save(subscription, {
    status: 'canceled',
    canceled_at: subscription.canceled_at ?? now,
    ended_at: now,
    cancellation_details: { comment: null, feedback: null, feedback_option: null, reason },
  });
  account.emit('customer.subscription.deleted', subscription);
}

/** One automatic attempt. When the last one fails, the subscription ends. */
export function collect(account: Account, invoice: Stripe.Invoice): void {
  const { store } = account;
  const card = defaultCardFor(account, invoice);
  const days = RETRY_DAYS[invoice.attempt_count];
  store.save(invoice, { attempted: true, attempt_count: invoice.attempt_count + 1 });
  if (invoice.total === 0 || (card && !isFailing(account, card)))
    return markPaid(account, invoice, card);

  store.save(invoice, { next_payment_attempt: days ? invoice.created + days * DAY : null });
  account.emit('invoice.payment_failed', invoice);
  const subscription = subscriptionOf(account, invoice);
  if (!subscription) return;
  if (!days) endSubscription(account, subscription, 'payment_failed');
  else if (subscription.status === 'active') {
    account.emit('customer.subscription.updated', store.save(subscription, { status: 'past_due' }));
  }
}
