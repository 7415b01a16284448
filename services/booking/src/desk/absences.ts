import { exceptionsOn, type Calendar } from '../availability/openings';
import type { Range } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';

export interface Absence extends Range {
  label: string;
}

const WHOLE_DAY = [{ start: '00:00', end: '24:00' }];

/** Why someone does not work when they usually would: time off, a closure or a public holiday. */
export function absencesOn(calendar: Calendar, staffId: string, date: string): Absence[] {
  const exceptions = exceptionsOn(calendar, staffId, date);
  const closures = exceptions
    .filter(({ kind }) => kind === 'closed')
    .map(({ hours, label, staffId }) => ({
      hours: hours.length > 0 ? hours : WHOLE_DAY,
      label: label ?? (staffId ? 'Absence' : 'Fermeture'),
    }));
  const openedByHand = exceptions.some(({ kind }) => kind === 'open');
  const holidays = calendar.holidays
    .filter((holiday) => holiday.date === date && !openedByHand)
    .map(({ name }) => ({ hours: WHOLE_DAY, label: name }));
  return [...closures, ...holidays].flatMap(({ hours, label }) =>
    hours.map(({ start, end }) => ({
      start: instantAt(date, start, calendar.timeZone),
      end: instantAt(date, end, calendar.timeZone),
      label,
    })),
  );
}
