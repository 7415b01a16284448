import type {
  Activity,
  ActivityBucket,
  ActivityPeriod,
  BookingStatus,
} from '@belle-heure/contracts';
import { addDays, eachDate, wallTimeIn } from '@belle-heure/locale';
import { bucketsOf, type Period } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { loadCalendar } from '../agenda/calendar';
import type { Salon } from '../agenda/salon';
import { openRanges, type Calendar } from '../availability/openings';
import { overlap, type Range } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';
import { occupancyOf } from './occupancy';

interface Entry extends Range {
  staffId: string;
  kind: BookingStatus | 'block';
  cents: number;
}

const SPAN = `
  staff_id AS "staffId",
  (extract(epoch FROM starts_at) * 1000)::float8 AS start,
  (extract(epoch FROM ends_at) * 1000)::float8 AS "end"`;

function findEntries(
  manager: EntityManager,
  salon: Salon,
  { start, end }: Range,
): Promise<Entry[]> {
  return manager.query(
    `SELECT ${SPAN}, status AS kind, total_cents AS cents FROM booking.booking
     WHERE provider_id = $1 AND starts_at >= $2 AND starts_at < $3 AND status <> 'cancelled'
     UNION ALL
     SELECT ${SPAN}, 'block', 0 FROM booking.busy_range JOIN booking.block USING (id)
     WHERE staff_id = ANY ($4) AND ends_at > $2 AND starts_at < $3`,
    [salon.id, new Date(start), new Date(end), salon.staff.map(({ id }) => id)],
  );
}

function instantsOf({ from, to }: Period, zone: string): Range {
  return { start: instantAt(from, '00:00', zone), end: instantAt(addDays(to, 1), '00:00', zone) };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function measure(salon: Salon, calendar: Calendar, all: Entry[], period: Period): ActivityBucket {
  const span = instantsOf(period, salon.timeZone);
  const entries = all.filter((entry) => overlap(entry, span));
  const cents = (kind: BookingStatus): number =>
    sum(
      entries.filter((one) => one.kind === kind && one.start >= span.start).map((one) => one.cents),
    );

  const team = salon.staff.map((member) => {
    const own = entries.filter(({ staffId }) => staffId === member.id);
    const booked = own.filter(({ kind }) => kind !== 'block');
    const open = eachDate(period.from, period.to)
      .map((date) => openRanges(calendar, member, date))
      // Someone who has left counts only on the days that they worked.
      .filter((day) => member.active || day.some((a) => booked.some((b) => overlap(a, b))))
      .flat();
    return occupancyOf({ open, booked, blocked: own.filter(({ kind }) => kind === 'block') });
  });
  return {
    ...period,
    revenueCents: cents('completed'),
    expectedCents: cents('confirmed'),
    openMinutes: sum(team.map(({ openMinutes }) => openMinutes)),
    bookedMinutes: sum(team.map(({ bookedMinutes }) => bookedMinutes)),
  };
}

export async function loadActivity(
  manager: EntityManager,
  salon: Salon,
  period: ActivityPeriod,
  now: Date,
): Promise<Activity> {
  const { unit, buckets, ...whole } = bucketsOf(period, wallTimeIn(now, salon.timeZone).date);
  const calendar = await loadCalendar(manager, salon, whole);
  const entries = await findEntries(manager, salon, instantsOf(whole, salon.timeZone));
  return { unit, buckets: buckets.map((bucket) => measure(salon, calendar, entries, bucket)) };
}
