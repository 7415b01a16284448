// A month is named by its first day, `YYYY-MM-01`, so dates and months compare as text.
import { addDays, eachDate, weekdayOf, WEEKDAYS } from '@belle-heure/locale';

export function monthOf(date: string): string {
  return `${date.slice(0, 7)}-01`;
}

export function nextMonth(date: string): string {
  return monthOf(addDays(monthOf(date), 31));
}

export function previousMonth(date: string): string {
  return monthOf(addDays(monthOf(date), -1));
}

export function lastDayOf(month: string): string {
  return addDays(nextMonth(month), -1);
}

export function clampDate(date: string, first: string, last: string): string {
  if (date < first) return first;
  return date > last ? last : date;
}

/** The month in rows from Monday to Sunday, with null in the cells of its neighbours. */
export function weeksOf(month: string): (string | null)[][] {
  const dates = eachDate(month, lastDayOf(month));
  const lead = WEEKDAYS.indexOf(weekdayOf(month));
  return Array.from({ length: Math.ceil((lead + dates.length) / 7) }, (_, week) =>
    WEEKDAYS.map((_, column) => dates[week * 7 + column - lead] ?? null),
  );
}

/** Where a key leads from a day of the grid; undefined for a key that is not the grid's. */
export function dateAfterKey(date: string, key: string): string | undefined {
  const column = WEEKDAYS.indexOf(weekdayOf(date));
  const sameDayIn = (month: string): string =>
    clampDate(addDays(month, Number(date.slice(8)) - 1), month, lastDayOf(month));
  const targets: Record<string, string> = {
    ArrowLeft: addDays(date, -1),
    ArrowRight: addDays(date, 1),
    ArrowUp: addDays(date, -7),
    ArrowDown: addDays(date, 7),
    Home: addDays(date, -column),
    End: addDays(date, 6 - column),
    PageUp: sameDayIn(previousMonth(date)),
    PageDown: sameDayIn(nextMonth(date)),
  };
  return targets[key];
}
