import { waitingListRoutes, type Acceptance, type Offer } from '@belle-heure/contracts';
import { ApiError, Clock, EventPublisher } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, Not, type EntityManager } from 'typeorm';
import { AgendaWriter } from '../bookings/agenda-writer';
import { NewBookingService } from '../bookings/new-booking.service';
import { AccountReplica } from '../replicas/replica.entities';
import { closeOffer } from './offer-holds';
import { OfferLinks } from './offer-links';
import { findOffer, OfferReader } from './offer-reader';
import { serviceIdsOf } from './waiting-line';
import { offerClosed } from './waiting-refusals';
import { OfferRow } from './waiting.entities';

/** Any other refusal of the booking means that the slot is gone. */
const TOLD_AS_THEY_ARE: string[] = Object.values(waitingListRoutes.takeOffer.errors).flat();

/** What the holder of an offer's link may do. */
@Injectable()
export class OffersService {
  private readonly manager: EntityManager;

  constructor(
    dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly newBookings: NewBookingService,
    private readonly links: OfferLinks,
    private readonly reader: OfferReader,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {
    this.manager = dataSource.manager;
  }

  get(token: string): Promise<Offer> {
    return this.reader.read(this.links.offerIdOf(token));
  }

  /** An ordinary online booking, for the account that asked. Serving the line closes the offer. */
  async take(token: string, acceptance: Acceptance): Promise<Offer> {
    const [offer, waiter] = await findOffer(this.manager, this.links.offerIdOf(token));
    const account = await this.manager.findOneBy(AccountReplica, { id: waiter.accountId });
    const isOpen = offer.state === 'open' && offer.expiresAt > this.clock.now();
    if (isOpen && !account?.state?.suspended) {
      const { accountId, firstName, lastName, phone, homeVisit } = waiter;
      const request = {
        serviceIds: serviceIdsOf(waiter),
        startsAt: offer.startsAt.toISOString(),
        staffId: offer.staffId,
        ...acceptance,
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
