import type { BookingParty, HistoryEntry } from '@belle-heure/contracts';
import type { EventPublisher } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { holdTime, releaseTime } from '../availability/busy-ranges';
import { BookingHistory } from './booking-history.entity';
import { holdsTime } from './booking-status';
import { toBookingEvent } from './booking-views';
import { Booking } from './booking.entity';

export interface Author {
  party: BookingParty;
  accountId: string | null;
}

/** One establishment's agenda, locked for the length of a transaction. */
export class LockedAgenda {
  constructor(
    readonly manager: EntityManager,
    readonly salon: Salon,
    readonly now: Date,
    private readonly events: EventPublisher,
  ) {}

  async add(booking: Booking, author: Author): Promise<void> {
    await this.manager.insert(Booking, booking);
    await this.record(booking, 'created', author);
  }

  async change(
    booking: Booking,
    changes: Partial<Booking>,
    change: HistoryEntry['change'],
    author: Author,
  ): Promise<void> {
    const columns = { ...changes, version: booking.version + 1 };
    await this.manager.update(Booking, { id: booking.id }, columns);
    await releaseTime(this.manager, booking);
    await this.record(Object.assign(booking, columns), change, author);
  }

  /** Every version of a booking holds its time, enters the history and is announced, together. */
  private async record(
    booking: Booking,
    change: HistoryEntry['change'],
    author: Author,
  ): Promise<void> {
    const { id: bookingId, version, status, startsAt, staffId } = booking;
    if (holdsTime(status)) await holdTime(this.manager, booking);
    const entry = {
      bookingId,
      version,
      change,
      ...author,
      at: this.now,
      status,
      startsAt,
      staffId,
    };
    await this.manager.insert(BookingHistory, entry);
    const event = toBookingEvent(booking, this.salon, entry);
    await this.events.publish(this.manager, 'booking.booking.changed', event);
  }
}
