import { DateTime } from 'luxon';
import type Stripe from 'stripe';
import { z } from 'zod';
import type { Account } from '../account/account';
import { idOf } from '../account/records';
import { emptyable, flag, integer, mergeMetadata, metadata, someOf, text } from '../api/params';
import { invalid, notSimulated } from '../api/stripe-error';
import { cardOf } from '../billing/cards';
import { markPaid } from '../billing/invoicing';
import { itemOf, naturalEnd, openPeriod } from '../billing/periods';

export const subscriptionChanges = someOf({
  cancel_at: emptyable(z.union([integer, z.enum(['max_period_end', 'min_period_end'])])),
  cancel_at_period_end: flag,
  default_payment_method: emptyable(text),
  description: emptyable(text),
  metadata,
  proration_behavior: z.enum(['always_invoice', 'create_prorations', 'none']),
  trial_end: integer,
});
type Changes = z.infer<typeof subscriptionChanges>;

type Cancellation = Pick<Stripe.Subscription, 'cancel_at' | 'cancel_at_period_end' | 'canceled_at'>;

/** The cancellation that stands after the changes, given where the current period would end. */
function cancellationAfter(
  subscription: Stripe.Subscription,
  changes: Changes,
  periodEnd: number,
  now: number,
): Cancellation {
  const { cancel_at: asked, cancel_at_period_end: atPeriodEnd } = changes;
  if (asked !== undefined && atPeriodEnd !== undefined) {
    throw invalid('Give only one of cancel_at and cancel_at_period_end.', 'cancel_at');
  }
  if (asked === null || atPeriodEnd === false)
    return { cancel_at: null, cancel_at_period_end: false, canceled_at: null };
  if (asked !== undefined || atPeriodEnd) {
    const at = typeof asked === 'number' ? asked : periodEnd;
    if (at <= now) throw invalid('cancel_at must be in the future.', 'cancel_at');
    return { cancel_at: at, cancel_at_period_end: atPeriodEnd ?? false, canceled_at: now };
  }
  const { cancel_at, cancel_at_period_end, canceled_at } = subscription;
  return {
    cancel_at: cancel_at_period_end ? periodEnd : cancel_at,
    cancel_at_period_end,
    canceled_at,
  };
}

function checkTrialEnd(
  { billing_cycle_anchor }: Stripe.Subscription,
  end: number,
  now: number,
): void {
  const latest = DateTime.fromSeconds(billing_cycle_anchor, { zone: 'utc' }).plus({ years: 2 });
  if (end <= now || end > latest.toSeconds()) {
    throw invalid('trial_end must be in the future, within two years of the anchor.', 'trial_end');
  }
}

export function updateSubscription(
  account: Account,
  changes: Changes,
  id: string,
): Stripe.Subscription {
  const { store, now } = account;
  const subscription = store.get('subscription', id);
  const { trial_end, default_payment_method: card, description } = changes;
  if (
    subscription.status === 'canceled' &&
    Object.keys(changes).some((name) => name !== 'metadata')
  ) {
    throw invalid('A canceled subscription can only update its metadata.');
  }
  if (card) cardOf(account, idOf(subscription.customer), card, 'default_payment_method');
  if (trial_end !== undefined) checkTrialEnd(subscription, trial_end, now);
  const item = itemOf(subscription);
  const periodEnd = trial_end ?? naturalEnd(subscription, item.current_period_start);
  const cancellation = cancellationAfter(subscription, changes, periodEnd, now);
  const end = Math.min(periodEnd, cancellation.cancel_at ?? Infinity);
  const isPaidFor = subscription.status !== 'trialing';
  if (isPaidFor && end !== item.current_period_end && changes.proration_behavior !== 'none') {
    throw notSimulated('prorations on a period that is paid for', 'proration_behavior');
  }

  item.current_period_end = end;
  store.save(subscription, {
    ...cancellation,
    ...(card !== undefined && { default_payment_method: card }),
    ...(description !== undefined && { description }),
    ...(trial_end && { status: 'trialing', trial_end, billing_cycle_anchor: trial_end }),
    metadata: mergeMetadata(changes.metadata, subscription.metadata),
  });
  if (trial_end && isPaidFor) {
    store.save(subscription, { trial_start: now });
    markPaid(account, openPeriod(account, subscription, 'subscription_update'));
  }
  account.emit('customer.subscription.updated', subscription);
  return subscription;
}
