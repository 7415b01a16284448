import type { Availability, BookingParty, SlotWindow } from '@belle-heure/contracts';
import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { findSalons, loadSalon, type Salon } from '../agenda/salon';
import { listAvailability } from '../availability/availability';
import { bookingChanged } from '../refusals';
import { AgendaWriter } from './agenda-writer';
import type { Booking } from './booking.entity';
import { findBooking, findBookings, type BookingQuery, type Scope } from './find-bookings';
import type { LockedAgenda } from './locked-agenda';
import { visitToMove } from './move-booking';

/** A booking with what it takes to show it. */
export interface Seen {
  booking: Booking;
  salon: Salon;
  now: Date;
}

/** Reads and edits existing bookings within a scope, for clients and professionals alike. */
@Injectable()
export class BookingDesk {
  private readonly manager: EntityManager;

  constructor(
    dataSource: DataSource,
    private readonly writer: AgendaWriter,
    private readonly clock: Clock,
  ) {
    this.manager = dataSource.manager;
  }

  async list(scope: Scope, query: BookingQuery): Promise<[Seen[], number]> {
    const now = this.clock.now();
    const [bookings, total] = await findBookings(this.manager, scope, query, now);
    const salons = await findSalons(
      this.manager,
      bookings.map(({ providerId }) => providerId),
    );
    const seen = bookings.flatMap((booking) =>
      salons
        .filter(({ id }) => id === booking.providerId)
        .map((salon) => ({ booking, salon, now })),
    );
    return [seen, total];
  }

  async get(scope: Scope, id: string): Promise<Seen> {
    const booking = await findBooking(this.manager, scope, id);
    const salon = await loadSalon(this.manager, booking.providerId);
    return { booking, salon, now: this.clock.now() };
  }

  async timesToMoveTo(
    { booking, salon, now }: Seen,
    party: BookingParty,
    window: SlotWindow,
  ): Promise<Availability> {
    const visit = await visitToMove({ manager: this.manager, salon, now }, booking, party);
    return listAvailability(this.manager, visit, window, now);
  }

  async edit(
    scope: Scope,
    { id, expectedVersion }: { id: string; expectedVersion?: number },
    change: (agenda: LockedAgenda, booking: Booking) => Promise<void>,
  ): Promise<Seen> {
    const { providerId } = await findBooking(this.manager, scope, id);
    return this.writer.write(providerId, async (agenda) => {
      const booking = await findBooking(agenda.manager, scope, id);
      if ((expectedVersion ?? booking.version) !== booking.version) throw bookingChanged();
      await change(agenda, booking);
      return { booking, salon: agenda.salon, now: agenda.now };
    });
  }
}
