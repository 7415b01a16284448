import { DateTime } from 'luxon';
import type Stripe from 'stripe';
import type { Account } from '../account/account';
import { issueInvoice } from './invoicing';

/** Counted from the anchor, in UTC: the 31st gives 28 February, then 31 March. */
export function periodEndAfter(
  instant: number,
  anchor: number,
  { recurring }: Stripe.Price,
): number {
  const { interval = 'month', interval_count = 1 } = recurring ?? {};
  const start = DateTime.fromSeconds(anchor, { zone: 'utc' });
  for (let periods = 1; ; periods += 1) {
    const end = start.plus({ [interval]: periods * interval_count }).toSeconds();
    if (end > instant) return end;
  }
}

export function itemOf({ id, items }: Stripe.Subscription): Stripe.SubscriptionItem {
  const [item] = items.data;
  if (!item) throw new Error(`${id} has no item.`);
  return item;
}

/** Where the period that runs at `now` ends, unless a cancellation cuts it short. */
export function naturalEnd(subscription: Stripe.Subscription, now: number): number {
  const { status, trial_end, billing_cycle_anchor } = subscription;
  if (status === 'trialing' && trial_end) return trial_end;
  return periodEndAfter(now, billing_cycle_anchor, itemOf(subscription).price);
}

/** Starts a period now, and bills it: nothing for a trial, and a part if it is cut short. */
export function openPeriod(
  account: Account,
  subscription: Stripe.Subscription,
  reason: Stripe.Invoice.BillingReason,
): Stripe.Invoice {
  const { store, now } = account;
  const item = itemOf(subscription);
  const fullEnd = naturalEnd(subscription, now);
  const end = Math.min(fullEnd, subscription.cancel_at ?? Infinity);
  Object.assign(item, { current_period_start: now, current_period_end: end });
  return issueInvoice(account, {
    customer: store.get('customer', subscription.customer),
    line: { price: item.price, quantity: item.quantity ?? 1, taxRates: item.tax_rates ?? [] },
    period: { start: now, end },
    reason,
    share: subscription.status === 'trialing' ? 0 : (end - now) / (fullEnd - now),
    subscription,
  });
}
