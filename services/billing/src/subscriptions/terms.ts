import { COMMITMENT_MONTHS, GRACE_DAYS, PLANS, type Standing } from '@belle-heure/contracts';
import { addMonths } from '../stripe/stripe-values';
import type { Subscription } from './subscription.entity';

const DAY_MS = 86_400_000;
/** A free February moves renewals from the 31st to the 28th, which must not cost another month. */
const SHORT_MONTH_MS = 3 * DAY_MS;

type Periods = Pick<Subscription, 'plan' | 'startedAt' | 'anchorAt' | 'periodEnd'>;

export function commitmentEnd({ startedAt }: Pick<Subscription, 'startedAt'>): Date {
  return addMonths(startedAt, COMMITMENT_MONTHS);
}

/** The end of the period that completes the commitment: always a period's, so none is prorated. */
export function earliestEnd(subscription: Periods): Date {
  const { plan, anchorAt, periodEnd } = subscription;
  const committedUntil = commitmentEnd(subscription).getTime() - SHORT_MONTH_MS;
  let end = periodEnd;
  for (let periods = 0; end.getTime() < committedUntil; periods++) {
    end = addMonths(anchorAt, periods * PLANS[plan].months);
  }
  return end;
}

export function graceEnd({ unpaidSince }: Pick<Subscription, 'unpaidSince'>): Date | null {
  return unpaidSince && new Date(unpaidSince.getTime() + GRACE_DAYS * DAY_MS);
}

export function standingOf(current: Subscription | null, now: Date): Standing {
  if (!current) return 'none';
  if (current.phase === 'running') return 'good';
  const graceEndsAt = graceEnd(current);
  return graceEndsAt && now < graceEndsAt ? 'grace' : 'lapsed';
}

export function freeUntil({ status, trialEnd }: Subscription): Date | null {
  return status === 'trialing' ? trialEnd : null;
}
