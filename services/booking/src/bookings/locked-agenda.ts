import type { BookingParty, HistoryEntry } from '@belle-heure/contracts';
import type { Professional } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { holdTime, releaseTime } from '../availability/busy-ranges';
import { depositAfter, isAwaited, isUnpaid } from '../deposits/deposit-fate';
import { depositUnpaid } from '../deposits/deposit-refusals';
import { dueTimesOf, type DueTimes } from '../follow-ups/due-times';
import { settleVisit } from '../loyalty/settle-visit';
import type { BookingAnnouncer, Previous } from './booking-announcer';
import { BookingHistory } from './booking-history.entity';
import { holdsTime } from './booking-status';
import { Booking } from './booking.entity';
import { searchTextOf } from './search-text';

export interface Author {
  party: BookingParty;
  accountId: string | null;
  authorStaffId?: string;
}

export function professionalAuthor({ accountId, staffId }: Professional): Author {
  return { party: 'professional', accountId, authorStaffId: staffId };
}

/** How a change was made, and how the client is to hear of it. */
export interface Manner {
  /** Saved despite a warning. */
  overridden?: boolean;
  /** No mail about this change. Unlike a silent booking, it keeps its reminder. */
  quiet?: boolean;
  /** The other bookings of its series that this change's mail speaks for. */
  laterStarts?: Date[];
  /** The establishment cancels because its client asked. */
  atClientRequest?: boolean;
}

/** A booking before the agenda has decided what mail it is owed. */
export type NewBooking = Omit<
  Booking,
  keyof DueTimes | 'silent' | 'invitedAt' | 'searchText' | 'teamNotes'
> &
  Partial<Pick<Booking, 'teamNotes'>>;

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

  async add(fields: NewBooking, author: Author, manner: Manner = {}): Promise<Booking> {
    const facts = { teamNotes: null, ...fields, silent: this.silent, invitedAt: null };
    const booking = { ...facts, ...dueTimesOf(facts, this.now), searchText: searchTextOf(facts) };
    await this.manager.insert(Booking, booking);
    await this.record(booking, 'created', author, null, manner);
    return booking;
  }

  async change(
    booking: Booking,
    changes: Partial<Booking>,
    change: HistoryEntry['change'],
    author: Author,
    manner: Manner = {},
  ): Promise<void> {
    if (isUnpaid(booking) && author.party === 'professional' && changes.status !== 'cancelled') {
      throw depositUnpaid();
    }
    const before = { status: booking.status, startsAt: booking.startsAt };
    // Nobody has heard of a booking that awaited its deposit: its payment is told as its making.
    const previous = isAwaited(booking) ? null : before;
    // A silent booking stays so by itself, and becomes an ordinary one when a person acts on it.
    const silent = author.party === 'system' || manner.quiet ? booking.silent : this.silent;
    const next = { ...booking, ...changes, silent };
    // No mail stands in for a reminder that is about to leave, so a quiet edit must not drop it.
    const dueTimes = manner.quiet && change === 'edited' ? {} : dueTimesOf(next, this.now);
    const derived = { ...dueTimes, silent, searchText: searchTextOf(next) };
    const turn = { before, after: next, by: author.party, now: this.now };
    const { atClientRequest } = manner;
    const deposit =
      next.deposit && depositAfter({ ...turn, deposit: next.deposit, atClientRequest });
    const columns = { ...changes, ...derived, deposit, version: booking.version + 1 };
    await this.manager.update(Booking, { id: booking.id }, columns);
    await releaseTime(this.manager, booking);
    await this.record(Object.assign(booking, columns), change, author, previous, manner);
  }

  /** Its busy ranges and its history go with its row. What it earned is taken back. */
  async remove(booking: Booking): Promise<void> {
    await settleVisit(this, { ...booking, status: 'cancelled' }, booking.status);
    await this.manager.delete(Booking, { id: booking.id });
    const turn = { before: booking, after: null, by: 'system', now: this.now } as const;
    const deposit = booking.deposit && depositAfter({ ...turn, deposit: booking.deposit });
    await this.announcer.deleted(this, { ...booking, deposit }, this.now);
  }

  /** Every version of a booking holds its time, enters the history and is announced, together. */
  private async record(
    booking: Booking,
    change: HistoryEntry['change'],
    author: Author,
    previous: Previous,
    manner: Manner,
  ): Promise<void> {
    const { id: bookingId, version, status, startsAt, staffId } = booking;
    const entry = {
      bookingId,
      version,
      change,
      authorStaffId: null,
      ...author,
      overridden: manner.overridden ?? false,
      at: this.now,
      status,
      startsAt,
      staffId,
    };
    await Promise.all([
      holdsTime(status) && holdTime(this.manager, booking),
      this.manager.insert(BookingHistory, entry),
    ]);
    await settleVisit(this, booking, previous?.status);
    await this.announcer.changed(this, booking, entry, previous, manner);
  }
}
