import { DateTime } from 'luxon';

export function dateOf(seconds: number): Date {
  return new Date(seconds * 1000);
}

export function dateOrNull(seconds: number | null | undefined): Date | null {
  return typeof seconds === 'number' ? dateOf(seconds) : null;
}

export function secondsOf(date: Date): number {
  return Math.floor(date.getTime() / 1000);
}

/** Stripe gives a related object as its id, or whole when it was expanded. */
export function idOf(related: string | { id: string } | null | undefined): string | null {
  return typeof related === 'string' ? related : (related?.id ?? null);
}

/** As Stripe counts months: in UTC, and on the last day of a month that is too short. */
export function addMonths(date: Date, months: number): Date {
  return DateTime.fromJSDate(date, { zone: 'utc' }).plus({ months }).toJSDate();
}
