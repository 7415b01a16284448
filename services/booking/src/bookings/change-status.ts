import type { BookingStatus } from '@belle-heure/contracts';
import { findBusy, rangesOfBooking } from '../availability/busy-ranges';
import { overlap } from '../availability/ranges';
import { changeNotAllowed, slotUnavailable } from '../refusals';
import type { Author, LockedAgenda } from './locked-agenda';
import { expiryOf, holdsTime, maySetStatus } from './booking-status';
import type { Booking } from './booking.entity';

/** Only other bookings stand in the way: the time may be past, or the hours may have changed. */
async function requireTimeStillFree(
  { manager, now }: LockedAgenda,
  booking: Booking,
): Promise<void> {
  const within = { start: booking.startsAt.getTime(), end: booking.endsAt.getTime() };
  const busy = await findBusy(manager, { staffIds: [booking.staffId], within, now });
  const needed = rangesOfBooking(booking);
  if (busy.some((range) => needed.some((part) => overlap(part, range)))) throw slotUnavailable([]);
}

/** Setting the status that a booking already has changes nothing, so a retry is harmless. */
export async function changeStatus(
  agenda: LockedAgenda,
  booking: Booking,
  status: BookingStatus,
  author: Author,
): Promise<void> {
  if (booking.status === status) return;
  const { salon, now } = agenda;
  if (!maySetStatus(author.party, booking, status, salon.policy, now)) throw changeNotAllowed();
  if (!holdsTime(booking.status)) await requireTimeStillFree(agenda, booking);
  const changes = {
    status,
    expiresAt: expiryOf({ status, startsAt: booking.startsAt }, salon.policy, now),
    cancelledBy: status === 'cancelled' ? author.party : null,
  };
  await agenda.change(booking, changes, 'status_changed', author);
}
