import type { Offer } from '@belle-heure/contracts';
import { ApiError, Clock, EventPublisher, linkNotFound } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, Not, type EntityManager } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { MINUTE_MS } from '../availability/ranges';
import { findMenu } from '../availability/visit';
import { AgendaWriter } from '../bookings/agenda-writer';
import { NewBookingService } from '../bookings/new-booking.service';
import { BookingLinks } from '../links/booking-links';
import { quote } from '../pricing/prices';
import { wantedVisit } from './agenda-reading';
import { closeOffer } from './offer-holds';
import { OfferLinks } from './offer-links';
import { findWaiters, serviceIdsOf, type Waiter } from './waiting-line';
import { offerClosed } from './waiting-refusals';
import { describeOffer } from './waiting-views';
import { OfferRow } from './waiting.entities';

/** The refusals that the person can do something about. Any other means that the slot is gone. */
const TOLD_AS_THEY_ARE = [
  'price_changed',
  'address_not_found',
  'outside_zone',
  'too_many_bookings',
  'online_booking_unavailable',
];

async function findOffer(manager: EntityManager, id: string): Promise<[OfferRow, Waiter]> {
  const found = await manager.findOneBy(OfferRow, { id });
  const [waiter] = found ? await findWaiters(manager, { id: found.requestId }) : [];
  const offer = waiter?.offers.find((one) => one.id === id);
  if (!waiter || !offer) throw linkNotFound();
  return [offer, waiter];
}

/** What the holder of an offer's link may do. */
@Injectable()
export class OffersService {
  private readonly manager: EntityManager;

  constructor(
    dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly newBookings: NewBookingService,
    private readonly links: OfferLinks,
    private readonly bookingLinks: BookingLinks,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {
    this.manager = dataSource.manager;
  }

  async get(token: string): Promise<Offer> {
    const [offer, waiter] = await findOffer(this.manager, this.links.offerIdOf(token));
    const now = this.clock.now();
    const salon = await loadSalon(this.manager, waiter.providerId);
    const visit = wantedVisit(await findMenu(this.manager, serviceIdsOf(waiter), now), waiter);
    const [start, leftMs] = [offer.startsAt.getTime(), offer.expiresAt.getTime() - now.getTime()];
    const state = offer.state === 'open' && leftMs <= 0 ? 'lapsed' : offer.state;
    const isOpen = state === 'open';
    return {
      ...describeOffer(offer, waiter, salon, visit),
      ...(isOpen &&
        visit && { priceCents: quote(visit, { start, date: waiter.day }, now).priceCents }),
      state,
      secondsLeft: isOpen ? Math.ceil(leftMs / 1000) : 0,
      durationMinutes: (offer.endsAt.getTime() - start) / MINUTE_MS,
      stillWaiting: waiter.ending === null,
      bookingToken: offer.bookingId && this.bookingLinks.tokenFor(offer.bookingId),
    };
  }

  /** An ordinary online booking, made for the account that asked. Serving the line then closes the offer. */
  async take(token: string, expectedPriceCents: number | null | undefined): Promise<Offer> {
    const [offer, waiter] = await findOffer(this.manager, this.links.offerIdOf(token));
    if (offer.state === 'open' && offer.expiresAt > this.clock.now()) {
      const { accountId, firstName, lastName, phone, homeVisit } = waiter;
      const request = {
        serviceIds: serviceIdsOf(waiter),
        startsAt: offer.startsAt.toISOString(),
        staffId: offer.staffId,
        expectedPriceCents,
        contact: { firstName, lastName, phone },
        homeVisit,
      };
      const booking = await this.newBookings
        .book({ accountId, username: firstName }, request, `offer ${offer.id}`)
        .catch((error: unknown) => {
          if (!(error instanceof ApiError) || TOLD_AS_THEY_ARE.includes(error.code)) throw error;
        });
      // It may have closed while this request waited for the lock, and its time stayed free.
      if (booking) {
        const taken = { state: 'taken', bookingId: booking.id } as const;
        await this.manager.update(OfferRow, { id: offer.id, state: Not('open') }, taken);
      }
    }
    const outcome = await this.get(token);
    if (outcome.state !== 'taken') throw offerClosed();
    return outcome;
  }

  async decline(token: string): Promise<Offer> {
    const id = this.links.offerIdOf(token);
    const [, { providerId }] = await findOffer(this.manager, id);
    await this.writer.write(providerId, async ({ manager }) => {
      const [offer] = await findOffer(manager, id);
      if (offer.state !== 'open') return;
      await closeOffer(manager, offer, 'declined');
      await this.events.publish(manager, 'booking.agenda.changed', { id: providerId });
    });
    return this.get(token);
  }
}
