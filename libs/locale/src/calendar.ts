// A calendar date is a `YYYY-MM-DD` string: a day on the wall, in no particular zone.

const DAY_MS = 86_400_000;

/** Monday first, as French calendars are. */
export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Every date from `from` to `to`, both included. */
export function eachDate(from: string, to: string): string[] {
  return Array.from({ length: Math.max(0, daysBetween(from, to) + 1) }, (_, i) => addDays(from, i));
}

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7] as Weekday;
}

/** The part of `Temporal` that is used here. Older engines have none. */
interface WithTemporal {
  Temporal?: {
    Instant: {
      fromEpochMilliseconds(time: number): {
        toZonedDateTimeISO(timeZone: string): { toString(): string };
      };
    };
  };
}

const wallClocks = new Map<string, Intl.DateTimeFormat>();

/** The date and `HH:MM` time that a clock in `timeZone` shows at an instant. */
export function wallTimeIn(
  instant: Date | string | number,
  timeZone: string,
): { date: string; time: string } {
  // It answers at once, where the first `Intl` formatter stops a phone for a fifth of a second.
  const zoned = (globalThis as WithTemporal).Temporal?.Instant.fromEpochMilliseconds(
    new Date(instant).getTime(),
  )
    .toZonedDateTimeISO(timeZone)
    .toString();
  if (zoned) return { date: zoned.slice(0, 10), time: zoned.slice(11, 16) };

  let clock = wallClocks.get(timeZone);
  if (!clock) {
    // Swedish is the locale whose short form is `YYYY-MM-DD HH:MM`.
    clock = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
    wallClocks.set(timeZone, clock);
  }
  const shown = clock.format(new Date(instant));
  return { date: shown.slice(0, 10), time: shown.slice(-5) };
}
