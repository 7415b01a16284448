import { priceAt, totalAt } from '../availability/prices';
import { MINUTE_MS } from '../availability/ranges';
import { durationOf, type Visit } from '../availability/visit';
import { priceChanged } from '../refusals';
import type { Booking } from './booking.entity';

/** The times and prices of a visit at `start`; a refusal if the total is not the one expected. */
export function placeVisit(
  visit: Visit,
  start: number,
  expectedPriceCents: number | null | undefined,
  now: Date,
): Pick<Booking, 'startsAt' | 'endsAt' | 'lines' | 'totalCents'> {
  const totalCents = totalAt(visit.services, start, now);
  if ((expectedPriceCents ?? totalCents) !== totalCents) throw priceChanged(totalCents);
  return {
    startsAt: new Date(start),
    endsAt: new Date(start + durationOf(visit) * MINUTE_MS),
    totalCents,
    lines: visit.services.map((service) => {
      const { serviceId, title, durationMinutes, listPriceCents } = service;
      const priceCents = priceAt(service, start, now);
      return { serviceId, title, durationMinutes, listPriceCents, priceCents };
    }),
  };
}
