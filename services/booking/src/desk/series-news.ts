import type { Booking } from '../bookings/booking.entity';
import type { Manner } from '../bookings/locked-agenda';

/**
 * How to tell a client of one change to several bookings, given in order: the first that has not
 * begun speaks for them all. Someone who is already in the chair is told nothing.
 */
export function tellOnce<One extends Pick<Booking, 'startsAt'>>(
  bookings: One[],
  now: Date,
): (booking: One) => Manner {
  const [speaker, ...later] = bookings.filter(({ startsAt }) => startsAt > now);
  const laterStarts = later.map(({ startsAt }) => startsAt);
  return (booking) => (booking === speaker ? { laterStarts } : { quiet: true });
}
