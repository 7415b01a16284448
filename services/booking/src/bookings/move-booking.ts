import type { BookingParty } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { Salon } from '../agenda/salon';
import { staffFreeAt } from '../availability/availability';
import { workOf } from '../availability/busy-ranges';
import { findMenu, type Visit } from '../availability/visit';
import { changeNotAllowed } from '../refusals';
import { expiryOf, mayMove } from './booking-status';
import type { Booking } from './booking.entity';
import type { Author, LockedAgenda } from './locked-agenda';
import { placeVisit } from './placement';

/** The notice and the horizon are for clients; a professional may use any free time within a year. */
const PROFESSIONAL_REACH = { noticeMinutes: 0, horizonDays: 365 };

export interface Move {
  startsAt: string;
  staffId?: string | null;
  expectedPriceCents?: number | null;
}

/**
 * A booking as a visit looking for another time. It keeps its length, list prices and travel.
 * A client's discounts follow the new time, or a last-minute price could be carried anywhere;
 * a professional's move never changes what the client pays.
 */
export async function visitToMove(
  { manager, salon, now }: { manager: EntityManager; salon: Salon; now: Date },
  booking: Booking,
  party: BookingParty,
): Promise<Visit> {
  if (!mayMove(party, booking, salon.policy, now)) throw changeNotAllowed();
  const kept = { ...workOf(booking), homeVisit: booking.homeVisit, bookingId: booking.id };
  if (party === 'professional') {
    return {
      ...kept,
      salon: { ...salon, policy: { ...salon.policy, ...PROFESSIONAL_REACH } },
      lines: booking.lines.map((line) => ({ ...line, listPriceCents: line.priceCents })),
    };
  }
  if (!salon.listed) throw changeNotAllowed();
  const menu = await findMenu(
    manager,
    booking.lines.map(({ serviceId }) => serviceId),
    now,
  );
  const lines = booking.lines.map((line) => {
    const { service, lowestPriceCents } = menu.find(({ id }) => id === line.serviceId) ?? {};
    // Whoever has the booking may keep it, even if the service is no longer theirs.
    const staffIds = service?.staffIds && [...service.staffIds, booking.staffId];
    if (line.agreed) return { ...line, staffIds };
    return { ...line, staffIds, dynamicPricing: service?.dynamicPricing, lowestPriceCents };
  });
  return { ...kept, salon, lines };
}

export async function moveBooking(
  agenda: LockedAgenda,
  booking: Booking,
  move: Move,
  author: Author,
): Promise<void> {
  const { manager, salon, now } = agenda;
  const visit = await visitToMove(agenda, booking, author.party);
  const start = Date.parse(move.startsAt);
  const sameStaff = (move.staffId ?? booking.staffId) === booking.staffId;
  if (sameStaff && start === booking.startsAt.getTime()) return;

  const free = await staffFreeAt(manager, visit, { start, staffId: move.staffId }, now);
  const { startsAt, endsAt, ...prices } = placeVisit(visit, start, move.expectedPriceCents, now);
  const changes = {
    startsAt,
    endsAt,
    staffId: free.includes(booking.staffId) ? booking.staffId : free[0],
    forced: false,
    expiresAt: expiryOf({ status: booking.status, startsAt }, salon.policy, now),
    ...(author.party === 'client' && prices),
  };
  await agenda.change(booking, changes, 'moved', author);
}
