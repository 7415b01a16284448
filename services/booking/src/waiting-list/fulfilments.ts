import { wallTimeIn } from '@belle-heure/locale';
import { In, IsNull, MoreThanOrEqual, Not } from 'typeorm';
import { instantAt } from '../availability/wall-time';
import { Booking } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { openOfferOf, serviceIdsOf, type Waiter } from './waiting-line';

/**
 * By request, the person's own booking that makes it pointless: one at the time of its open offer,
 * or else for one of its services that day. `line` is in the order of its days.
 */
export async function findFulfilments(
  { manager, salon }: LockedAgenda,
  line: Waiter[],
): Promise<Map<string, Booking>> {
  const found = new Map<string, Booking>();
  if (!line[0]) return found;
  const bookings = await manager.findBy(Booking, {
    providerId: salon.id,
    accountId: In(line.map(({ accountId }) => accountId)),
    bookedFor: IsNull(),
    status: Not('cancelled'),
    startsAt: MoreThanOrEqual(new Date(instantAt(line[0].day, '00:00', salon.timeZone))),
  });
  for (const waiter of line) {
    const theirs = bookings.filter(({ accountId }) => accountId === waiter.accountId);
    const offered = openOfferOf(waiter)?.startsAt.getTime();
    const booking =
      theirs.find(({ startsAt }) => startsAt.getTime() === offered) ??
      theirs.find(
        ({ lines, startsAt }) =>
          lines.some(({ serviceId }) => serviceIdsOf(waiter).includes(serviceId)) &&
          wallTimeIn(startsAt, salon.timeZone).date === waiter.day,
      );
    if (booking) found.set(waiter.id, booking);
  }
  return found;
}
