import type {
  BookingClient,
  BookingSummary,
  ClientBooking,
  HistoryEntry,
  ProBooking,
  StateOf,
} from '@belle-heure/contracts';
import type { Salon } from '../agenda/salon';
import { cancellingLosesDeposit } from '../deposits/deposit-fate';
import type { BookingHistory } from './booking-history.entity';
import { mayMove, maySetStatus } from './booking-status';
import type { Booking } from './booking.entity';

function clientOf({ accountId, firstName, lastName, phone }: Booking): BookingClient {
  return { accountId, firstName, lastName, phone };
}

function summarise(booking: Booking, { staff, timeZone }: Salon): BookingSummary {
  const { homeVisit } = booking;
  const { refund = null, refundedCents = 0 } = booking.depositMoney ?? {};
  const member = staff.length > 1 ? staff.find(({ id }) => id === booking.staffId) : undefined;
  return {
    id: booking.id,
    status: booking.status,
    startsAt: booking.startsAt.toISOString(),
    endsAt: booking.endsAt.toISOString(),
    timeZone,
    totalCents: booking.totalCents,
    lines: booking.lines.map(({ serviceId, title, durationMinutes, priceCents }) => ({
      serviceId,
      title,
      durationMinutes,
      priceCents,
    })),
    location: booking.location,
    notes: booking.notes,
    bookedFor: booking.bookedFor,
    homeVisit: homeVisit && {
      address: homeVisit.address,
      accessNotes: homeVisit.accessNotes,
      feeCents: homeVisit.feeCents,
    },
    staff: member ? { id: member.id, name: member.name } : null,
    expiresAt: booking.expiresAt?.toISOString() ?? null,
    cancelledBy: booking.cancelledBy,
    deposit: booking.deposit ? { ...booking.deposit, refund, refundedCents } : null,
    createdAt: booking.createdAt.toISOString(),
    version: booking.version,
  };
}

export function toClientBooking(booking: Booking, salon: Salon, now: Date): ClientBooking {
  const { id, name, address, phone, closed, policy } = salon;
  return {
    ...summarise(booking, salon),
    provider: { id, name, address, phone, closed },
    canCancel: maySetStatus('client', booking, 'cancelled', policy, now),
    canMove: salon.listed && mayMove('client', booking, policy, now),
    cancelLosesDeposit: cancellingLosesDeposit(booking, now),
    changeCutoffHours: policy.changeCutoffHours,
  };
}

export function toProBooking(booking: Booking, salon: Salon): ProBooking {
  const { clientId, staffId, homeVisit, forced, seriesId, source } = booking;
  return {
    ...summarise(booking, salon),
    client: clientOf(booking),
    clientId,
    staffId,
    lines: booking.lines.map(({ listPriceCents, ...line }) => line),
    homeVisit,
    forced,
    seriesId,
    source,
    teamNotes: booking.teamNotes,
  };
}

export function toHistoryEntry(row: BookingHistory, { staff }: Salon): HistoryEntry {
  const { change, party, at, status, startsAt, staffId } = row;
  return {
    change,
    by: party,
    byName: staff.find(({ id }) => id === row.authorStaffId)?.name ?? null,
    overridden: row.overridden,
    at: at.toISOString(),
    status,
    startsAt: startsAt.toISOString(),
    staffId,
  };
}

export function toBookingState(
  booking: Booking,
  salon: Salon,
): Omit<StateOf<'booking.reminder.due'>, 'sealedLinkToken'> {
  const summary = summarise(booking, salon);
  const { homeVisit } = booking;
  return {
    providerId: booking.providerId,
    provider: {
      name: salon.name,
      address: salon.address,
      phone: salon.phone,
      closed: salon.closed,
    },
    staffId: booking.staffId,
    staffName: summary.staff?.name ?? null,
    client: { ...clientOf(booking), email: booking.email },
    status: summary.status,
    startsAt: summary.startsAt,
    endsAt: summary.endsAt,
    timeZone: summary.timeZone,
    totalCents: summary.totalCents,
    lines: summary.lines,
    location: summary.location,
    notes: summary.notes,
    bookedFor: summary.bookedFor,
    homeVisit: homeVisit && { address: homeVisit.address, feeCents: homeVisit.feeCents },
    expiresAt: summary.expiresAt,
    cancelledBy: summary.cancelledBy,
    deposit: booking.deposit ?? null,
  };
}
