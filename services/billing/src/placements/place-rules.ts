import { DateTime } from 'luxon';
import type { PlacementOrder } from './placement-order.entity';

export type Claim = Pick<PlacementOrder, 'providerId' | 'status' | 'endsAt'>;

export interface Places {
  left: number;
  /** When the first of its establishments leaves a full list. */
  freesAt: Date | null;
  /** Whether this establishment can have a place: a free one, or the one that it has. */
  open: boolean;
  paidUntil: Date | null;
  heldUntil: Date | null;
}

function lastEnd(claims: Claim[]): Date | null {
  return claims.length > 0 ? new Date(Math.max(...claims.map(({ endsAt }) => +endsAt))) : null;
}

/**
 * A list as one establishment sees it. A month starts at once or follows its buyer's last, so no
 * later moment is busier than now, and counting today's establishments is enough.
 */
export function placesFor(providerId: string, claims: Claim[], cap: number, now: Date): Places {
  const live = claims.filter(
    ({ status, endsAt }) => (status === 'held' || status === 'paid') && endsAt > now,
  );
  const leavesAt = new Map<string, number>();
  for (const { providerId: id, endsAt } of live) {
    leavesAt.set(id, Math.max(+endsAt, leavesAt.get(id) ?? 0));
  }
  const left = Math.max(0, cap - leavesAt.size);
  const own = live.filter((claim) => claim.providerId === providerId);
  return {
    left,
    freesAt: left === 0 ? new Date(Math.min(...leavesAt.values())) : null,
    open: left > 0 || own.length > 0,
    paidUntil: lastEnd(own.filter(({ status }) => status === 'paid')),
    heldUntil: lastEnd(own.filter(({ status }) => status === 'held')),
  };
}

/** To the same day and time of the next month, or to its last day if it is shorter. */
export function nextMonth(
  { paidUntil }: Pick<Places, 'paidUntil'>,
  now: Date,
  zone: string,
): { startsAt: Date; endsAt: Date } {
  const startsAt = paidUntil ?? now;
  const endsAt = DateTime.fromJSDate(startsAt, { zone }).plus({ months: 1 }).toJSDate();
  return { startsAt, endsAt };
}
