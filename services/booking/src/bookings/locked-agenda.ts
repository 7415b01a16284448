import type { BookingParty, HistoryEntry } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { holdTime, releaseTime } from '../availability/busy-ranges';
import { dueTimesOf, type DueTimes } from '../follow-ups/due-times';
import type { BookingAnnouncer, Previous } from './booking-announcer';
import { BookingHistory } from './booking-history.entity';
import { holdsTime } from './booking-status';
import { Booking } from './booking.entity';

export interface Author {
  party: BookingParty;
  accountId: string | null;
}

/** A booking before the agenda has decided what mail it is owed. */
export type NewBooking = Omit<Booking, keyof DueTimes | 'silent' | 'invitedAt'>;

/** One establishment's agenda, locked for the length of a transaction. */
export class LockedAgenda {
  constructor(
    readonly manager: EntityManager,
    readonly salon: Salon,
    readonly now: Date,
    private readonly announcer: BookingAnnouncer,
    /** Whether nobody is to be told of what is written. */
    private readonly silent: boolean,
  ) {}

  async add(fields: NewBooking, author: Author): Promise<Booking> {
    const facts = { ...fields, silent: this.silent, invitedAt: null };
    const booking = { ...facts, ...dueTimesOf(facts, this.now) };
    await this.manager.insert(Booking, booking);
    await this.record(booking, 'created', author, null);
    return booking;
  }

  async change(
    booking: Booking,
    changes: Partial<Booking>,
    change: HistoryEntry['change'],
    author: Author,
  ): Promise<void> {
    const previous = { status: booking.status, startsAt: booking.startsAt };
    // A silent booking stays so by itself, and becomes an ordinary one when a person acts on it.
    const silent = author.party === 'system' ? booking.silent : this.silent;
    const dueTimes = dueTimesOf({ ...booking, ...changes, silent }, this.now);
    const columns = { ...changes, ...dueTimes, silent, version: booking.version + 1 };
    await this.manager.update(Booking, { id: booking.id }, columns);
    await releaseTime(this.manager, booking);
    await this.record(Object.assign(booking, columns), change, author, previous);
  }

  /** Every version of a booking holds its time, enters the history and is announced, together. */
  private async record(
    booking: Booking,
    change: HistoryEntry['change'],
    author: Author,
    previous: Previous,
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
    await this.announcer.changed(this, booking, entry, previous);
  }
}
