import type { Subscription as SubscriptionView } from '@belle-heure/contracts';
import type { Subscription } from './subscription.entity';
import { commitmentEnd, earliestEnd, freeUntil, graceEnd } from './terms';

function nextPayment({ phase, cancelAt, periodEnd }: Subscription): Date | null {
  if (phase === 'ended' || phase === 'paused') return null;
  return cancelAt && cancelAt <= periodEnd ? null : periodEnd;
}

export function subscriptionView(row: Subscription, amountDueCents: number): SubscriptionView {
  const instant = (date: Date | null): string | null => date?.toISOString() ?? null;
  return {
    plan: row.plan,
    status: row.status,
    periodStart: row.periodStart.toISOString(),
    periodEnd: row.periodEnd.toISOString(),
    freeUntil: instant(freeUntil(row)),
    nextPaymentAt: instant(nextPayment(row)),
    commitmentEndsAt: commitmentEnd(row).toISOString(),
    earliestEndAt: earliestEnd(row).toISOString(),
    cancelAt: instant(row.cancelAt),
    endedAt: instant(row.endedAt),
    graceEndsAt: instant(graceEnd(row)),
    amountDueCents,
    card: row.card,
  };
}
