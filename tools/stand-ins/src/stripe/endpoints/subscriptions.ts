import { z } from 'zod';
import { endpoint, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { someOf, text } from '../api/params';
import { noSuch } from '../api/stripe-error';
import { endSubscription } from '../billing/collection';
import { subscriptionChanges, updateSubscription } from './update-subscription';

const filters = someOf({
  customer: text,
  status: z.enum([
    'active',
    'all',
    'canceled',
    'ended',
    'incomplete',
    'past_due',
    'trialing',
    'unpaid',
  ]),
});

/** Those that have ended are left out unless they are asked for. */
function hasStatus(status: string, wanted?: string): boolean {
  if (wanted === undefined) return status !== 'canceled';
  return wanted === 'all' || status === (wanted === 'ended' ? 'canceled' : wanted);
}

const cancellation = someOf({ invoice_now: z.literal('false'), prorate: z.literal('false') });

export const SUBSCRIPTION_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/subscriptions/:id', subscriptionChanges, updateSubscription),
  endpoint('DELETE /v1/subscriptions/:id', cancellation, (account, _params, id) => {
    const subscription = account.store.get('subscription', id);
    if (subscription.status === 'canceled') throw noSuch('subscription', id);
    endSubscription(account, subscription, 'cancellation_requested');
    return subscription;
  }),
  retrieval('subscriptions', 'subscription'),
  listing(
    'subscriptions',
    'subscription',
    filters,
    (subscription, { customer, status }) =>
      fits(customer, subscription.customer) && hasStatus(subscription.status, status),
  ),
];
