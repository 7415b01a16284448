import { wallTimeIn } from '@belle-heure/locale';
import { durationOf } from '../availability/layout';
import { MINUTE_MS } from '../availability/ranges';
import type { Visit } from '../availability/visit';
import { quote } from '../pricing/prices';
import { priceChanged } from '../refusals';
import type { Booking } from './booking.entity';

/** The times and prices of a visit at `start`; a refusal if the total is not the one expected. */
export function placeVisit(
  visit: Visit,
  start: number,
  expectedPriceCents: number | null | undefined,
  now: Date,
): Pick<Booking, 'startsAt' | 'endsAt' | 'lines' | 'totalCents'> {
  const { date } = wallTimeIn(start, visit.salon.timeZone);
  const { lines, priceCents: totalCents } = quote(visit, { start, date }, now);
  if ((expectedPriceCents ?? totalCents) !== totalCents) throw priceChanged(totalCents);
  return {
    startsAt: new Date(start),
    endsAt: new Date(start + durationOf(visit) * MINUTE_MS),
    totalCents,
    lines: lines.map(({ staffIds, dynamicPricing, lowestPriceCents, ...line }) => line),
  };
}
