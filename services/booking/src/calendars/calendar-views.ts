import type { OutsideCalendar } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';

type View = OutsideCalendar & { staffId: string };

/** The outside calendars of some staff members, oldest first. */
export async function findCalendarViews(
  manager: EntityManager,
  staffIds: string[],
  now: Date,
): Promise<View[]> {
  const rows = await manager.query<(Omit<View, 'readAt'> & { readAt: Date })[]>(
    `SELECT c.id, c.staff_id AS "staffId", c.name, c.host, c.count_all_day AS "countAllDay",
       c.read_at AS "readAt", c.failure, c.warnings,
       (SELECT count(*)::int FROM booking.busy_range
        WHERE calendar_id = c.id AND ends_at > $2) AS "busyCount",
       (SELECT count(DISTINCT booked.booking_id)::int FROM booking.busy_range booked
        WHERE booked.staff_id = c.staff_id AND booked.ends_at > $2 AND booked.booking_id IS NOT NULL
          AND EXISTS (
            SELECT FROM booking.busy_range busy WHERE busy.calendar_id = c.id
              AND busy.starts_at < booked.ends_at AND busy.ends_at > booked.starts_at)) AS "clashCount"
     FROM booking.outside_calendar c WHERE c.staff_id = ANY ($1) ORDER BY c.created_at, c.id`,
    [staffIds, now],
  );
  return rows.map((row) => ({ ...row, readAt: row.readAt.toISOString() }));
}
