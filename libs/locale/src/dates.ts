import { wallTimeIn, weekdayOf, type Weekday } from './calendar';
import { DEFAULT_TIME_ZONE } from './postcode';

export const WEEKDAY_LABELS: Record<Weekday, string> = {
  monday: 'Lundi',
  tuesday: 'Mardi',
  wednesday: 'Mercredi',
  thursday: 'Jeudi',
  friday: 'Vendredi',
  saturday: 'Samedi',
  sunday: 'Dimanche',
};

const MONTHS = [
  'janvier',
  'février',
  'mars',
  'avril',
  'mai',
  'juin',
  'juillet',
  'août',
  'septembre',
  'octobre',
  'novembre',
  'décembre',
];

type DayStyle = 'short' | 'long' | 'full' | 'dated';

/** `sam. 3 avril` (short), `samedi 3 avril` (long), with its year (full), `3 avril 2027` (dated). */
export function formatDay(date: string, style: DayStyle = 'short'): string {
  const day = new Date(date);
  const weekday = WEEKDAY_LABELS[weekdayOf(date)].toLowerCase();
  const dayAndMonth = `${day.getUTCDate() === 1 ? '1er' : day.getUTCDate()} ${MONTHS[day.getUTCMonth()]}`;
  return {
    short: `${weekday.slice(0, 3)}. ${dayAndMonth}`,
    long: `${weekday} ${dayAndMonth}`,
    full: `${weekday} ${dayAndMonth} ${day.getUTCFullYear()}`,
    dated: `${dayAndMonth} ${day.getUTCFullYear()}`,
  }[style];
}

/** `le samedi 3 avril` or `du lundi 2 août au samedi 21 août`, with any year but today's. */
export function formatDays(from: string, to: string, today: string): string {
  const day = (date: string): string =>
    formatDay(date, date.startsWith(today.slice(0, 4)) ? 'long' : 'full');
  return from === to ? `le ${day(from)}` : `du ${day(from)} au ${day(to)}`;
}

/** The month of a calendar date: `avril 2027`. */
export function formatMonth(date: string): string {
  const day = new Date(date);
  return `${MONTHS[day.getUTCMonth()]} ${day.getUTCFullYear()}`;
}

/** `09:30` as `9 h 30`. */
export function formatWallTime(time: string): string {
  return `${Number(time.slice(0, 2))}\u00a0h\u00a0${time.slice(3, 5)}`;
}

/** An instant as `9 h 30` in a zone, wherever the reader is. */
export function formatTime(instant: Date | string, timeZone: string): string {
  return formatWallTime(wallTimeIn(instant, timeZone).time);
}

/** An instant as `sam. 3 avril à 9 h 30` in a zone. */
export function formatDateTime(
  instant: Date | string,
  timeZone: string,
  style: DayStyle = 'short',
): string {
  const { date, time } = wallTimeIn(instant, timeZone);
  return `${formatDay(date, style)} à ${formatWallTime(time)}`;
}

/** An instant's day as `3 avril 2027` in a zone. */
export function formatDate(instant: Date | string, timeZone = DEFAULT_TIME_ZONE): string {
  return formatDay(wallTimeIn(instant, timeZone).date, 'dated');
}
