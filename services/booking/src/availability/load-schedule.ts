import type { HoursException } from '@belle-heure/contracts';
import { lookUp, type Period } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { calendarOf, EXCEPTIONS_OF_PERIOD } from '../agenda/calendar';
import { staffNotFound } from '../refusals';
import { standingRanges, withTravel } from './busy-ranges';
import { busyRangesOf, type Busy } from './layout';
import type { Worker } from './openings';
import type { Range } from './ranges';
import type { Schedule } from './slots';
import { performersOf, type Visit } from './visit';
import { instantAt } from './wall-time';

export interface Search extends Period {
  staffId?: string | null;
}

export interface Taken extends Busy {
  bookingId: string | null;
}

interface Row {
  exceptions: HoursException[] | null;
  /** The first number is the staff member's rank, from 1. */
  busy: [number, start: number, end: number, travel: number, bookingId: string | null][] | null;
}

/** One statement, and arrays rather than rows: this is the site's most frequent read. */
const SCHEDULE = `
  SELECT (SELECT json_agg(e) FROM (${EXCEPTIONS_OF_PERIOD}) e) AS exceptions, (
    SELECT json_agg(json_build_array(array_position($4::uuid[], staff_id),
      (date_part('epoch', starts_at) * 1000)::bigint, (date_part('epoch', ends_at) * 1000)::bigint,
      travel_minutes, booking_id))
    FROM ${standingRanges(4)}) AS busy`;

export function spanOf({ from, to }: Period, timeZone: string): Range {
  return { start: instantAt(from, '00:00', timeZone), end: instantAt(to, '24:00', timeZone) };
}

/** The hours and the taken time of those who may perform a visit, over some days. */
export async function loadSchedule(
  manager: EntityManager,
  visit: Visit,
  search: Search,
  now: Date,
): Promise<Omit<Schedule, 'staff'> & { staff: (Worker & { busy: Taken[] })[] }> {
  const { salon } = visit;
  const { from, to, staffId } = search;
  if (staffId && !salon.staff.some(({ id, active }) => active && id === staffId)) {
    throw staffNotFound();
  }
  const staff = performersOf(visit)
    .filter(({ id }) => !staffId || id === staffId)
    .map(({ id, hours }) => ({ id, hours, busy: [] as Taken[] }));
  const span = spanOf(search, salon.timeZone);
  // A clean-up may run past midnight.
  span.end = Math.max(...busyRangesOf(visit, span.end).map((part) => part.end));
  const [row] = await lookUp<Row>(manager, SCHEDULE, [
    ...[salon.id, from, to],
    ...[staff.map(({ id }) => id), ...withTravel(span), now, visit.bookingId ?? null],
  ]);
  for (const [rank, start, end, travelMinutes, bookingId] of row?.busy ?? []) {
    staff[rank - 1]?.busy.push({ start, end, travelMinutes, bookingId });
  }
  return { ...calendarOf(salon, row?.exceptions ?? [], search), policy: salon.policy, staff };
}
