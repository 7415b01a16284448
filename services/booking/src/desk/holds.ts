import type { HoldKind, StaffDay } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { mergeRanges, overlap, type Range } from '../availability/ranges';
import { toSpan } from './desk-times';

/** Time that is taken by neither a booking nor a block, and that the desk cannot edit. */
export interface Hold extends Range {
  staffId: string;
  kind: HoldKind;
}

const LABELS: Record<HoldKind, string> = {
  outside: 'Occupé (agenda externe)',
  offer: 'Proposé à la liste d’attente',
};

export function findHolds(
  manager: EntityManager,
  { staff }: Salon,
  { start, end }: Range,
  now: Date,
): Promise<Hold[]> {
  return manager.query(
    `SELECT staff_id AS "staffId", kind,
            date_part('epoch', starts_at) * 1000 AS start, date_part('epoch', ends_at) * 1000 AS end
     FROM booking.busy_range
     WHERE staff_id = ANY ($1) AND kind IS NOT NULL AND ends_at > $2 AND starts_at < $3
       AND (expires_at IS NULL OR expires_at > $4)`,
    [staff.map(({ id }) => id), new Date(start), new Date(end), now],
  );
}

/** One person's holds within a day, in order. Those of one kind that touch are joined. */
export function holdsOn(holds: Hold[], staffId: string, day: Range): StaffDay['holds'] {
  const own = holds.filter((hold) => hold.staffId === staffId && overlap(hold, day));
  return [...new Set(own.map(({ kind }) => kind))]
    .flatMap((kind) =>
      mergeRanges(own.filter((hold) => hold.kind === kind)).map(({ start, end }) => ({
        ...toSpan({ start: Math.max(start, day.start), end: Math.min(end, day.end) }),
        kind,
        label: LABELS[kind],
      })),
    )
    .sort((a, b) => a.startsAt.localeCompare(b.startsAt));
}
