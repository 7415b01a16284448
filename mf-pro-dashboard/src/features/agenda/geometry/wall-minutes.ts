// The grid counts minutes on the salon's wall clock, from the midnight that begins a column's date.
import { daysBetween, formatWallTime, wallTimeIn } from '@belle-heure/locale';

export const DAY_MINUTES = 1440;
const MINUTE_MS = 60_000;

export interface Span {
  start: number;
  end: number;
}

export interface Period {
  startsAt: string;
  endsAt: string;
}

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

/** `HH:MM`, going round the clock for a minute that lies on another day. */
export function timeOf(minute: number): string {
  return new Date(minute * MINUTE_MS).toISOString().slice(11, 16);
}

export function formatSpan({ start, end }: Span): string {
  return `${formatWallTime(timeOf(start))} – ${formatWallTime(timeOf(end))}`;
}

export function lengthOf({ startsAt, endsAt }: Period): number {
  return (Date.parse(endsAt) - Date.parse(startsAt)) / MINUTE_MS;
}

/** Negative before that date, and past 1440 after it. */
export function minuteOn(date: string, instant: string | number, timeZone: string): number {
  const wall = wallTimeIn(instant, timeZone);
  return daysBetween(date, wall.date) * DAY_MINUTES + minutesOf(wall.time);
}

export function instantAt(date: string, minute: number, timeZone: string): string {
  const corrected = (guess: number): number =>
    guess + (minute - minuteOn(date, guess, timeZone)) * MINUTE_MS;
  // Twice, since the clocks may change between the first guess and the answer.
  return new Date(corrected(corrected(Date.parse(date) + minute * MINUTE_MS))).toISOString();
}
