import { wallTimeIn, type Weekday } from './calendar';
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

const DAY_STYLES = {
  short: { weekday: 'short', day: 'numeric', month: 'long' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  dated: { day: 'numeric', month: 'long', year: 'numeric' },
} as const;

/** Kept, because making a formatter costs far more than using one, and a calendar has many days. */
const dayFormats: Partial<Record<keyof typeof DAY_STYLES, Intl.DateTimeFormat>> = {};

/** `sam. 3 avril` (short), `samedi 3 avril` (long), with its year (full), `3 avril 2027` (dated). */
export function formatDay(date: string, style: keyof typeof DAY_STYLES = 'short'): string {
  dayFormats[style] ??= new Intl.DateTimeFormat('fr-FR', { ...DAY_STYLES[style], timeZone: 'UTC' });
  return dayFormats[style].format(new Date(date)).replace(/\b1 /, '1er ');
}

/** `le samedi 3 avril` or `du lundi 2 août au samedi 21 août`, with any year but today's. */
export function formatDays(from: string, to: string, today: string): string {
  const day = (date: string): string =>
    formatDay(date, date.startsWith(today.slice(0, 4)) ? 'long' : 'full');
  return from === to ? `le ${day(from)}` : `du ${day(from)} au ${day(to)}`;
}

/** The month of a calendar date: `avril 2027`. */
export function formatMonth(date: string): string {
  return new Date(date).toLocaleDateString('fr-FR', {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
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
  style: keyof typeof DAY_STYLES = 'short',
): string {
  const { date, time } = wallTimeIn(instant, timeZone);
  return `${formatDay(date, style)} à ${formatWallTime(time)}`;
}

/** An instant's day as `3 avril 2027` in a zone. */
export function formatDate(instant: Date | string, timeZone = DEFAULT_TIME_ZONE): string {
  return formatDay(wallTimeIn(instant, timeZone).date, 'dated');
}
