import type { OfferState } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { In, type EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { BusyRange } from '../availability/busy-range.entity';
import type { HeldRange } from '../availability/busy-ranges';
import { busyRangesOf } from '../availability/layout';
import type { Visit } from '../availability/visit';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { placeVisit } from '../bookings/placement';
import { offerEnd, onOfferTerms } from './offer-rules';
import { openOfferOf, type Waiter } from './waiting-line';
import { OfferRow, WaitingRequestRow, type Ending } from './waiting.entities';

/** Holds all that the booking would take: its stages, its clean-up and its travel. */
export async function holdForOffer(
  { manager, now }: LockedAgenda,
  waiter: Waiter,
  visit: Visit,
  { start, staffId }: { start: number; staffId: string },
): Promise<{ offer: OfferRow; ranges: HeldRange[] }> {
  const expiresAt = offerEnd(now);
  const holder = { staffId, bookingId: null, kind: 'offer' } as const;
  const ranges = busyRangesOf(visit, start).map((busy) => ({
    ...busy,
    ...holder,
    id: randomUUID(),
  }));
  await manager.insert(
    BusyRange,
    ranges.map(({ start, end, ...range }) => ({
      ...range,
      startsAt: new Date(start),
      endsAt: new Date(end),
      forced: false,
      expiresAt,
    })),
  );
  const { startsAt, endsAt, totalCents } = placeVisit(visit, start, null, now);
  const offer: OfferRow = {
    id: randomUUID(),
    requestId: waiter.id,
    staffId,
    startsAt,
    endsAt,
    priceCents: totalCents,
    rangeIds: ranges.map(({ id }) => id),
    state: 'open',
    bookingId: null,
    createdAt: now,
    expiresAt,
  };
  await manager.insert(OfferRow, offer);
  waiter.offers.push(offer);
  return { offer, ranges };
}

export async function closeOffer(
  manager: EntityManager,
  offer: OfferRow,
  state: Exclude<OfferState, 'open'>,
  bookingId: string | null = null,
): Promise<void> {
  await manager.delete(BusyRange, { id: In(offer.rangeIds) });
  const changes = { state, bookingId, rangeIds: [] };
  await manager.update(OfferRow, { id: offer.id }, changes);
  Object.assign(offer, changes);
}

/** Its address and door code were only kept to make the booking. */
export async function endRequest(
  manager: EntityManager,
  waiter: Waiter,
  ending: Ending,
): Promise<void> {
  const offer = openOfferOf(waiter);
  if (offer) await closeOffer(manager, offer, 'lost');
  waiter.ending = ending;
  // One that was offered something stays, so that asking again does not bring the same offer.
  if (ending !== 'booked' && waiter.offers.length === 0) {
    await manager.delete(WaitingRequestRow, { id: waiter.id });
  } else {
    await manager.update(WaitingRequestRow, { id: waiter.id }, { ending, homeVisit: null });
  }
}

/**
 * Lets someone book the start that is held for them, by whichever screen. Gives the establishment
 * as their booking must see it. If the booking is refused, the rollback restores the hold.
 */
export async function releaseOwnOffer(
  { manager, salon }: LockedAgenda,
  accountId: string,
  { startsAt, bookedFor }: { startsAt: string; bookedFor?: object | null },
): Promise<Salon> {
  if (bookedFor) return salon;
  const [, released] = await manager.query<[unknown, number]>(
    `DELETE FROM booking.busy_range b USING booking.waiting_request r, booking.waiting_offer o
     WHERE r.account_id = $1 AND r.provider_id = $2 AND o.request_id = r.id AND o.starts_at = $3
       AND b.id = ANY (o.range_ids)`,
    [accountId, salon.id, new Date(startsAt)],
  );
  return released > 0 ? onOfferTerms(salon) : salon;
}
