import { DAY_PART_BOUNDS, DAY_PARTS, OFFER_MINUTES, type DayPart } from '@belle-heure/contracts';
import type { Work } from './layout';
import { MINUTE_MS } from './ranges';
import { freeDays, type FreeDay, type Schedule } from './slots';
import { instantAt } from './wall-time';

function hasStartIn({ date, starts }: FreeDay, part: DayPart, timeZone: string): boolean {
  const from = instantAt(date, DAY_PART_BOUNDS[part].start, timeZone);
  const to = instantAt(date, DAY_PART_BOUNDS[part].end, timeZone);
  return starts.some(({ start }) => from <= start && start < to);
}

/** The parts of a day that have no start only because their time is taken, and can be waited for. */
export function fullPartsOf(day: FreeDay, schedule: Schedule, work: Work, now: Date): DayPart[] {
  const { timeZone } = schedule;
  const lacking = DAY_PARTS.filter((part) => !hasStartIn(day, part, timeZone));
  if (lacking.length === 0) return [];
  const dayEnd = instantAt(day.date, '24:00', timeZone);
  const dayStart = instantAt(day.date, '00:00', timeZone);
  // Someone with nothing on that day has no start to give back.
  const staff = schedule.staff
    .filter(({ busy }) => busy.some(({ start, end }) => start < dayEnd && end > dayStart))
    .map((member) => ({ ...member, busy: [] }));
  if (staff.length === 0) return [];
  const offerEnd = new Date(now.getTime() + OFFER_MINUTES * MINUTE_MS);
  const emptied = freeDays(
    { ...schedule, staff },
    work,
    { from: day.date, to: day.date },
    offerEnd,
  );
  return lacking.filter((part) => emptied.some((one) => hasStartIn(one, part, timeZone)));
}
