import { OFFER_HOURS, OFFER_MINUTES, type DayPart, dayPartOf } from '@belle-heure/contracts';
import { addDays, wallTimeIn } from '@belle-heure/locale';
import type { Salon } from '../agenda/salon';
import { MINUTE_MS } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';

/** For whatever frees a slot without saying so, such as the horizon moving on. */
const LOOK_AGAIN_MS = 5 * MINUTE_MS;
const LONGEST_HORIZON_DAYS = 366;

/** When the night ends in a zone, or null by day. */
export function endOfNight(now: Date, timeZone: string): Date | null {
  const { date, time } = wallTimeIn(now, timeZone);
  if (OFFER_HOURS.start <= time && time < OFFER_HOURS.end) return null;
  const day = time < OFFER_HOURS.start ? date : addDays(date, 1);
  return new Date(instantAt(day, OFFER_HOURS.start, timeZone));
}

/** The end of an offer made now. Only a slot that could still be booked then is offered. */
export function offerEnd(now: Date): Date {
  return new Date(now.getTime() + OFFER_MINUTES * MINUTE_MS);
}

export function isInPart(start: number, dayPart: DayPart | null, timeZone: string): boolean {
  return dayPart === null || dayPartOf(wallTimeIn(start, timeZone).time) === dayPart;
}

/** An offer keeps its word, even if the notice or the horizon has changed since it was made. */
export function onOfferTerms(salon: Salon): Salon {
  const waived = { noticeMinutes: 0, horizonDays: LONGEST_HORIZON_DAYS };
  return { ...salon, policy: { ...salon.policy, ...waived } };
}

export function nextDue(now: Date, timeZone: string, openOfferEnds: Date[]): Date {
  const again = endOfNight(now, timeZone)?.getTime() ?? now.getTime() + LOOK_AGAIN_MS;
  return new Date(Math.min(again, ...openOfferEnds.map((end) => end.getTime())));
}
