import type { Offer } from '@belle-heure/contracts';
import { Clock, linkNotFound } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { MINUTE_MS } from '../availability/ranges';
import { findMenu } from '../availability/visit';
import { Booking } from '../bookings/booking.entity';
import { isAwaited } from '../deposits/deposit-fate';
import { DepositPolicies } from '../deposits/deposit-policies';
import { BookingLinks } from '../links/booking-links';
import { quote } from '../pricing/prices';
import { wantedVisit } from './agenda-reading';
import { findWaiters, serviceIdsOf, type Waiter } from './waiting-line';
import { describeOffer } from './waiting-views';
import { OfferRow } from './waiting.entities';

export async function findOffer(manager: EntityManager, id: string): Promise<[OfferRow, Waiter]> {
  const found = await manager.findOneBy(OfferRow, { id });
  const [waiter] = found ? await findWaiters(manager, { id: found.requestId }) : [];
  const offer = waiter?.offers.find((one) => one.id === id);
  if (!waiter || !offer) throw linkNotFound();
  return [offer, waiter];
}

/** Shows an offer as it now stands, and changes nothing. */
@Injectable()
export class OfferReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly deposits: DepositPolicies,
    private readonly bookingLinks: BookingLinks,
    private readonly clock: Clock,
  ) {}

  async read(id: string): Promise<Offer> {
    const [{ manager }, now] = [this.dataSource, this.clock.now()];
    const [offer, waiter] = await findOffer(manager, id);
    const salon = await loadSalon(manager, waiter.providerId);
    const visit = wantedVisit(await findMenu(manager, serviceIdsOf(waiter), now), waiter);
    const [start, leftMs] = [offer.startsAt.getTime(), offer.expiresAt.getTime() - now.getTime()];
    const state = offer.state === 'open' && leftMs <= 0 ? 'lapsed' : offer.state;
    const isOpen = state === 'open';
    const { priceCents } = isOpen && visit ? quote(visit, { start, date: waiter.day }, now) : offer;
    const booker = { providerId: salon.id, accountId: waiter.accountId, contact: waiter };
    const booking = offer.bookingId
      ? await manager.findOneBy(Booking, { id: offer.bookingId })
      : null;
    return {
      ...describeOffer(offer, waiter, salon, visit),
      state,
      secondsLeft: isOpen ? Math.ceil(leftMs / 1000) : 0,
      durationMinutes: (offer.endsAt.getTime() - start) / MINUTE_MS,
      priceCents: booking?.totalCents ?? priceCents,
      deposit: isOpen ? await this.deposits.termsFor(booker, priceCents, now) : null,
      stillWaiting: waiter.ending === null,
      unpaidBookingId: booking && isAwaited(booking) ? booking.id : null,
      bookingToken: booking && this.bookingLinks.tokenFor(booking.id),
    };
  }
}
