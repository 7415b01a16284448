import { dayHoursSchema, type Opening, type WeeklyHours } from '@belle-heure/contracts';
import { formatWallTime, parseWallTime, WEEKDAYS, type Weekday } from '@belle-heure/locale';

const NOT_A_TIME = 'Heure invalide. Écrivez par exemple 9h, 9h30 ou 09:30.';
export const BOUNDS = ['start', 'end'] as const;

export interface DayError {
  message: string;
  /** The field at fault, as `0.end`; empty when it is the whole day. */
  field: string;
}

export type WeekErrors = Partial<Record<Weekday, DayError>>;

/** A time as it is shown, or the text unchanged when it is not one. */
export function tidyTime(typed: string): string {
  const time = parseWallTime(typed);
  return time ? formatWallTime(time) : typed;
}

export function formatRanges(ranges: Opening[]): string {
  return ranges
    .map(({ start, end }) => `${tidyTime(start)}\u00a0–\u2060\u00a0${tidyTime(end)}`)
    .join(', ');
}

export function toTyped(ranges: Opening[]): Opening[] {
  return ranges.map(({ start, end }) => ({ start: tidyTime(start), end: tidyTime(end) }));
}

export function toTypedWeek(hours: WeeklyHours): WeeklyHours {
  return Object.fromEntries(WEEKDAYS.map((day) => [day, toTyped(hours[day])])) as WeeklyHours;
}

export function readDay(typed: Opening[]): { hours: Opening[]; error?: DayError } {
  const ranges = typed.map(({ start, end }) => ({
    start: parseWallTime(start),
    // Closing at `0h` is closing at midnight.
    end: parseWallTime(end)?.replace('00:00', '24:00'),
  }));
  for (const [index, range] of ranges.entries()) {
    const bound = BOUNDS.find((name) => !range[name]);
    if (bound) return { hours: [], error: { message: NOT_A_TIME, field: `${index}.${bound}` } };
  }
  const { data = [], error } = dayHoursSchema.safeParse(ranges);
  const issue = error?.issues[0];
  return { hours: data, error: issue && { message: issue.message, field: issue.path.join('.') } };
}

/** `hours` is null as soon as one day has an error. */
export function readWeek(typed: WeeklyHours): { hours: WeeklyHours | null; errors: WeekErrors } {
  const hours = { ...typed };
  const errors: WeekErrors = {};
  for (const day of WEEKDAYS) {
    const read = readDay(typed[day]);
    hours[day] = read.hours;
    if (read.error) errors[day] = read.error;
  }
  return { hours: Object.keys(errors).length > 0 ? null : hours, errors };
}
