import type { StrandingReason } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { exceptionsOn, openRanges, type Calendar } from '../availability/openings';
import { overlap, type Range } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';
import type { SalonStaff } from './salon';

/** Why someone does not work throughout a visit, or null when they do. */
export function strandingReason(
  calendar: Calendar,
  worker: SalonStaff,
  visit: Range,
): StrandingReason | null {
  if (!worker.active) return 'staff_inactive';
  const { timeZone, holidays } = calendar;
  const { date } = wallTimeIn(visit.start, timeZone);
  const open = openRanges(calendar, worker, date);
  if (open.some(({ start, end }) => start <= visit.start && visit.end <= end)) return null;

  const at = (time: string): number => instantAt(date, time, timeZone);
  const closure = exceptionsOn(calendar, worker.id, date).find(
    ({ kind, hours }) =>
      kind === 'closed' &&
      (hours.length === 0 ||
        hours.some(({ start, end }) => overlap(visit, { start: at(start), end: at(end) }))),
  );
  if (closure) return closure.staffId === null ? 'closure' : 'time_off';
  const holiday = open.length === 0 && holidays.some((day) => day.date === date);
  return holiday ? 'holiday' : 'outside_hours';
}
