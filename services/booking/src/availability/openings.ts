import type { HoursException, Opening, WeeklyHours } from '@belle-heure/contracts';
import { weekdayOf, type Holiday, type Weekday } from '@belle-heure/locale';
import { mergeRanges, type Range } from './ranges';
import { instantAt } from './wall-time';

/** What departs from an establishment's weekly hours over some period: see `loadCalendar`. */
export interface Calendar {
  timeZone: string;
  exceptions: HoursException[];
  /** Only those on which it closes. */
  holidays: Holiday[];
  /** The weekdays on which somebody usually works. */
  workedDays: Weekday[];
}

export interface Worker {
  id: string;
  hours: WeeklyHours;
}

const WHOLE_DAY = [{ start: '00:00', end: '24:00' }];

/** The calendar of a place with no exception and no holiday. */
export function plainCalendar(timeZone: string): Calendar {
  return { timeZone, exceptions: [], holidays: [], workedDays: [] };
}

/** Those of one day that concern one person: their own, and the establishment's. */
export function exceptionsOn(calendar: Calendar, staffId: string, date: string): HoursException[] {
  return calendar.exceptions.filter(
    (exception) =>
      exception.from <= date && date <= exception.to && (exception.staffId ?? staffId) === staffId,
  );
}

function plannedHours(
  { holidays, workedDays }: Calendar,
  { hours }: Worker,
  date: string,
  openings: HoursException[],
): Opening[] {
  const own = openings.filter(({ staffId }) => staffId !== null);
  if (own.length > 0) return own.flatMap((opening) => opening.hours);
  const weekday = weekdayOf(date);
  // Special hours on a day when colleagues usually work do not cancel someone's weekly day off.
  if (hours[weekday].length === 0 && workedDays.includes(weekday)) return [];
  if (openings.length > 0) return openings.flatMap((opening) => opening.hours);
  return holidays.some((holiday) => holiday.date === date) ? [] : hours[weekday];
}

function without(open: Opening[], closed: Opening): Opening[] {
  return open.flatMap(({ start, end }) => [
    { start, end: end < closed.start ? end : closed.start },
    { start: start > closed.end ? start : closed.end, end },
  ]);
}

/**
 * When someone works on a date, in wall time. A dated opening replaces the weekly hours and wins
 * over a holiday; closures and time off win over everything. Whether they are active is not asked.
 */
export function openHours(calendar: Calendar, worker: Worker, date: string): Opening[] {
  const exceptions = exceptionsOn(calendar, worker.id, date);
  const openings = exceptions.filter(({ kind }) => kind === 'open');
  return exceptions
    .filter(({ kind }) => kind === 'closed')
    .flatMap(({ hours }) => (hours.length > 0 ? hours : WHOLE_DAY))
    .reduce(
      (open, closed) => mergeRanges(without(open, closed)),
      mergeRanges(plannedHours(calendar, worker, date, openings)),
    );
}

/** `openHours`, as instants. */
export function openRanges(calendar: Calendar, worker: Worker, date: string): Range[] {
  return mergeRanges(
    openHours(calendar, worker, date).map(({ start, end }) => ({
      start: instantAt(date, start, calendar.timeZone),
      end: instantAt(date, end, calendar.timeZone),
    })),
  );
}
