import type { StateOf } from '@belle-heure/contracts';
import { EventPublisher, Sealer } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { isUnpaid } from '../deposits/deposit-fate';
import { BookingLinks } from '../links/booking-links';
import type { BookingHistory } from './booking-history.entity';
import { toBookingState } from './booking-views';
import type { Booking } from './booking.entity';

interface Place {
  manager: EntityManager;
  salon: Salon;
}

export type Previous = Pick<Booking, 'status' | 'startsAt'> | null;

/** Publishes a booking's events. */
@Injectable()
export class BookingAnnouncer {
  constructor(
    private readonly events: EventPublisher,
    private readonly sealer: Sealer,
    private readonly links: BookingLinks,
  ) {}

  async changed(
    { manager, salon }: Place,
    booking: Booking,
    { change, party, at }: BookingHistory,
    previous: Previous,
    { quiet = false, laterStarts = [] }: { quiet?: boolean; laterStarts?: Date[] },
  ): Promise<void> {
    const { id, version, silent } = booking;
    const state = {
      ...(await this.stateOf(booking, salon)),
      lastChange: { change, by: party, at: at.toISOString() },
      previous: previous && { status: previous.status, startsAt: previous.startsAt.toISOString() },
      silent: silent || quiet || isUnpaid(booking),
      laterStarts: laterStarts.map((start) => start.toISOString()),
    };
    await this.events.publish(manager, 'booking.booking.changed', { id, version, state });
  }

  async deleted({ manager, salon }: Place, booking: Booking, now: Date): Promise<void> {
    const last = { id: booking.id, version: booking.version + 1 };
    await this.events.publish(manager, 'booking.booking.changed', { ...last, state: null });
    const [state, at] = [await this.stateOf(booking, salon), now.toISOString()];
    await this.events.publish(manager, 'booking.booking.deleted', { ...last, state, at });
  }

  async cameDue(
    { manager, salon }: Place,
    name: 'booking.reminder.due' | 'booking.review-invitation.due',
    booking: Booking,
  ): Promise<void> {
    const state = await this.stateOf(booking, salon);
    await this.events.publish(manager, name, { id: booking.id, version: booking.version, state });
  }

  private async stateOf(booking: Booking, salon: Salon): Promise<StateOf<'booking.reminder.due'>> {
    const sealedLinkToken = await this.sealer.seal(this.links.tokenFor(booking.id));
    return { ...toBookingState(booking, salon), sealedLinkToken };
  }
}
