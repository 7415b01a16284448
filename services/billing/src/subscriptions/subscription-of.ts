import { PLAN_NAMES, type PlanName } from '@belle-heure/contracts';
import type Stripe from 'stripe';
import type { InvoiceFigures } from '../payments/payment-of';
import { OFFERS } from '../stripe/price-list';
import { dateOf, dateOrNull } from '../stripe/stripe-values';
import { isLive, type Phase, type Subscription } from './subscription.entity';

const PHASES: Partial<Record<string, Phase>> = {
  incomplete: 'pending',
  incomplete_expired: 'pending',
  trialing: 'running',
  active: 'running',
  past_due: 'unpaid',
  unpaid: 'unpaid',
  paused: 'paused',
  canceled: 'ended',
};

export function isKnownStatus(status: string): boolean {
  return status in PHASES;
}

/** Undefined for a subscription to something else that the operator's account sells. */
export function planOf({ items, metadata }: Stripe.Subscription): PlanName | undefined {
  const key = items.data[0]?.price.lookup_key;
  // A price that has been replaced has lost its lookup key.
  return (
    PLAN_NAMES.find((plan) => OFFERS[plan].lookupKey === key) ??
    PLAN_NAMES.find((plan) => plan === metadata.offer && metadata.providerId)
  );
}

function phaseOf(
  status: string,
  before: Subscription | undefined,
  payments: InvoiceFigures[],
): Phase {
  const known = before?.phase ?? 'pending';
  const hasStarted = known !== 'pending' || payments.some((payment) => payment.status === 'paid');
  if (status === 'canceled' && !hasStarted) return 'pending';
  // A status that Stripe has added since neither grants nor takes away anything.
  return PHASES[status] ?? known;
}

/** The first unpaid invoice since the last paid one, so that a second failure adds no grace. */
function firstUnpaid(payments: InvoiceFigures[]): Date | undefined {
  const byDate = payments.toSorted((a, b) => a.issuedAt.getTime() - b.issuedAt.getTime());
  const lastPaid = byDate.findLastIndex(({ status }) => status === 'paid');
  return byDate.slice(lastPaid + 1).find(({ status }) => status !== 'void')?.issuedAt;
}

function cardOf({ default_payment_method: method }: Stripe.Subscription): Subscription['card'] {
  const card = typeof method === 'object' ? method?.card : undefined;
  return card ? { brand: card.brand, last4: card.last4 } : null;
}

interface Context {
  providerId: string;
  known: Subscription[];
  payments: InvoiceFigures[];
}

function subscriptionOf(read: Stripe.Subscription, context: Context): Subscription[] {
  const { id, status } = read;
  const [item, plan] = [read.items.data[0], planOf(read)];
  if (!item || !plan) return [];
  const before = context.known.find((known) => known.id === id);
  const periodStart = dateOf(item.current_period_start);
  const periodEnd = dateOf(item.current_period_end);
  const payments = context.payments.filter(({ subscriptionId }) => subscriptionId === id);
  const phase = phaseOf(status, before, payments);
  const unpaidSince = firstUnpaid(payments) ?? before?.unpaidSince ?? periodStart;
  return [
    {
      id,
      providerId: context.providerId,
      plan,
      status,
      phase,
      duplicate: before?.duplicate ?? false,
      startedAt: dateOf(read.start_date),
      anchorAt: dateOf(read.billing_cycle_anchor),
      periodStart,
      periodEnd,
      trialEnd: dateOrNull(read.trial_end),
      cancelAt: dateOrNull(read.cancel_at) ?? (read.cancel_at_period_end ? periodEnd : null),
      endedAt: dateOrNull(read.ended_at),
      unpaidSince: phase === 'unpaid' ? unpaidSince : null,
      card: cardOf(read),
    },
  ];
}

/** Our rows for what Stripe lists. Of several live ones, the one already in force or the first stays. */
export function subscriptionsOf(listed: Stripe.Subscription[], context: Context): Subscription[] {
  const rows = listed
    .flatMap((read) => subscriptionOf(read, context))
    .sort((a, b) => a.startedAt.getTime() - b.startedAt.getTime());
  const rivals = rows.filter((row) => isLive(row) && !row.duplicate);
  const inForce = new Set(context.known.filter(isLive).map(({ id }) => id));
  const kept = rivals.find(({ id }) => inForce.has(id)) ?? rivals[0];
  return rows.map((row) =>
    rivals.includes(row) && row !== kept ? { ...row, duplicate: true } : row,
  );
}
