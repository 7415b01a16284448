import type { BookingStatus } from '@belle-heure/contracts';
import { findObstacles } from '../availability/busy-ranges';
import { changeNotAllowed, slotUnavailable } from '../refusals';
import type { Author, LockedAgenda, Manner } from './locked-agenda';
import { expiryOf, holdsTime, maySetStatus } from './booking-status';
import type { Booking } from './booking.entity';

/** Setting the status that a booking already has changes nothing, so a retry is harmless. */
export async function changeStatus(
  agenda: LockedAgenda,
  booking: Booking,
  status: BookingStatus,
  author: Author,
  manner: Manner = {},
): Promise<void> {
  if (booking.status === status) return;
  const { manager, salon, now } = agenda;
  if (!maySetStatus(author.party, booking, status, salon.policy, now)) throw changeNotAllowed();
  // Only taken time stands in a revival's way: it may be past, or the hours may have changed.
  const mustBeFree = !holdsTime(booking.status) && !manner.overridden;
  if (mustBeFree && (await findObstacles(manager, booking, now)).length > 0) {
    throw slotUnavailable([]);
  }
  const changes = {
    status,
    forced: booking.forced || manner.overridden === true,
    expiresAt: expiryOf({ status, startsAt: booking.startsAt }, salon.policy, now),
    cancelledBy: status === 'cancelled' ? author.party : null,
  };
  await agenda.change(booking, changes, 'status_changed', author, manner);
}
