import type { EntityManager } from 'typeorm';
import type { Range } from '../availability/ranges';
import type { OutsideCalendarRow } from './calendar.entities';

/** Makes a calendar's busy ranges these, writing only what differs. Says whether anything did. */
export async function holdRanges(
  manager: EntityManager,
  { id, staffId }: Pick<OutsideCalendarRow, 'id' | 'staffId'>,
  ranges: Range[],
): Promise<boolean> {
  const [outcome] = await manager.query<{ changed: boolean }[]>(
    `WITH wanted AS (
       SELECT to_timestamp(starts / 1000) AS starts_at, to_timestamp(ends / 1000) AS ends_at
       FROM unnest($3::float8[], $4::float8[]) AS pair (starts, ends)
     ), freed AS (
       DELETE FROM booking.busy_range
       WHERE calendar_id = $1 AND (starts_at, ends_at) NOT IN (SELECT * FROM wanted) RETURNING id
     ), taken AS (
       INSERT INTO booking.busy_range (id, calendar_id, staff_id, kind, forced, starts_at, ends_at)
       SELECT gen_random_uuid(), $1, $2, 'outside', true, starts_at, ends_at FROM (
         SELECT * FROM wanted
         EXCEPT SELECT starts_at, ends_at FROM booking.busy_range WHERE calendar_id = $1) AS missing
       RETURNING id
     )
     SELECT EXISTS (SELECT FROM freed) OR EXISTS (SELECT FROM taken) AS changed`,
    [id, staffId, ranges.map(({ start }) => start), ranges.map(({ end }) => end)],
  );
  return outcome?.changed ?? false;
}
