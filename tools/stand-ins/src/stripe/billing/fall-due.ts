import type Stripe from 'stripe';
import type { Account } from '../account/account';
import type { Stored } from '../account/records';
import { collect, endSubscription } from './collection';
import { expireSession } from './complete-session';
import { openPeriod } from './periods';

function renew(account: Account, subscription: Stripe.Subscription): void {
  if (subscription.cancel_at !== null && subscription.cancel_at <= account.now) {
    return endSubscription(account, subscription, 'cancellation_requested');
  }
  if (subscription.status === 'trialing') account.store.save(subscription, { status: 'active' });
  const invoice = openPeriod(account, subscription, 'subscription_cycle');
  account.emit('customer.subscription.updated', subscription);
  collect(account, invoice);
}

/** What happens to a record when its time comes. */
export function fallDue(account: Account, record: Stored): void {
  if (record.object === 'subscription') renew(account, record);
  else if (record.object === 'invoice') collect(account, record);
  else if (record.object === 'checkout.session') expireSession(account, record);
  else account.store.remove(record);
}
