import type { ImportedAppointment } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import type { BookingHistory } from '../../bookings/booking-history.entity';
import { OPEN_STATUSES } from '../../bookings/booking-status';
import type { Booking } from '../../bookings/booking.entity';
import { searchTextOf } from '../../bookings/search-text';
import { dueTimesOf } from '../../follow-ups/due-times';
import type { Candidate } from './candidates';
import type { ImportedVisit } from './imported-visit';
import type { Storing } from './storer';

interface Parts extends Pick<Booking, 'staffId' | 'forced'> {
  row: ImportedAppointment;
  visit: ImportedVisit;
  record: Candidate;
}

/** Only a coming appointment enters an account: a past one must give no right to a review. */
export function bookingOf({ agenda, settings }: Storing, parts: Parts): Booking {
  const { salon, now } = agenda;
  const { row, record, staffId, forced } = parts;
  const { startsAt, endsAt, lines, totalCents, location, homeVisit } = parts.visit;
  const { id: clientId, firstName, lastName, phone, email } = record.client;
  const status = row.status ?? (endsAt <= now ? 'completed' : 'confirmed');
  const coming = startsAt > now && OPEN_STATUSES.includes(status);
  const accountId = coming ? record.accountId : null;
  // No spread: V8 builds an object of this size many times slower with one.
  const facts = {
    id: randomUUID(),
    startsAt,
    endsAt,
    lines,
    totalCents,
    location,
    homeVisit,
    providerId: salon.id,
    staffId,
    forced,
    notes: row.clientNotes,
    teamNotes: row.teamNotes,
    seriesId: null,
    source: 'import',
    clientId,
    accountId,
    firstName,
    lastName,
    phone,
    email: accountId ? null : email,
    bookedFor: null,
    status,
    // An imported request waits for the salon, however long it takes.
    expiresAt: null,
    cancelledBy: status === 'cancelled' ? (row.cancelledBy ?? 'professional') : null,
    silent: !(coming && settings.reminders),
    invitedAt: null,
    idempotencyKey: null,
    requestDigest: null,
    version: 1,
    // Without a date of its own, history must not pass for today's new bookings.
    createdAt: new Date(row.createdAt ?? Math.min(now.getTime(), startsAt.getTime())),
  } as const;
  return Object.assign(facts, dueTimesOf(facts, now), { searchText: searchTextOf(facts) });
}

export function historyOf({ agenda, settings }: Storing, booking: Booking): BookingHistory {
  const { id: bookingId, status, startsAt, staffId, forced } = booking;
  return {
    bookingId,
    version: 1,
    change: 'created',
    party: 'professional',
    accountId: null,
    authorStaffId: settings.authorStaffId,
    overridden: forced,
    at: agenda.now,
    status,
    startsAt,
    staffId,
  };
}
