import type { BookingStatus } from '@belle-heure/contracts';
import { In, MoreThan } from 'typeorm';
import { holdsTime, OPEN_STATUSES } from '../bookings/booking-status';
import { Booking } from '../bookings/booking.entity';
import { changeStatus } from '../bookings/change-status';
import type { Author, LockedAgenda } from '../bookings/locked-agenda';
import { depositBeforeVisit } from '../deposits/deposit-refusals';
import { admit, claimOf } from './admit';
import { tellOnce } from './series-news';

const AFTER_THE_VISIT: BookingStatus[] = ['completed', 'no_show'];

/** A revival is told what has taken its time since, and may be forced like anything else. */
export async function setStatusAtDesk(
  agenda: LockedAgenda,
  booking: Booking,
  {
    status,
    override,
    atClientRequest,
  }: { status: BookingStatus; override?: boolean; atClientRequest?: boolean },
  author: Author,
): Promise<void> {
  // Either status would hand the salon a deposit that its client may still get back.
  const earnsDeposit = booking.deposit?.outcome === 'held' && AFTER_THE_VISIT.includes(status);
  if (earnsDeposit && booking.startsAt > agenda.now) throw depositBeforeVisit();
  const revived = holdsTime(status) && !holdsTime(booking.status);
  const terms = { override, withinHours: false };
  const overridden = revived && (await admit(agenda, [claimOf(booking)], terms)).size > 0;
  await changeStatus(agenda, booking, status, author, { overridden, atClientRequest });
}

/** Cancels a booking and the open ones that follow it in its series, and gives their number. */
export async function cancelFollowing(
  agenda: LockedAgenda,
  booking: Booking,
  author: Author,
): Promise<number> {
  const { seriesId, startsAt, status } = booking;
  const later = seriesId
    ? await agenda.manager.find(Booking, {
        where: { seriesId, startsAt: MoreThan(startsAt), status: In(OPEN_STATUSES) },
        order: { startsAt: 'ASC' },
      })
    : [];
  const bookings = holdsTime(status) ? [booking, ...later] : later;
  const telling = tellOnce(bookings, agenda.now);
  for (const one of bookings) await changeStatus(agenda, one, 'cancelled', author, telling(one));
  return bookings.length;
}
