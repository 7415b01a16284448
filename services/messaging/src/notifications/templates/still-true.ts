import { Dropped } from '../../outbox/setbacks';
import { BookingReplica } from '../booking-replica.entity';
import type { Sending } from '../template';
import type { Booking } from './booking-details';

/** Changes in quick succession are each told. After an outage, only how things stand. */
export const NEWS_STAYS_FRESH_MS = 10 * 60_000;

/** Drops a notification whose booking has since been erased, moved or given another status. */
export async function dropIfChanged(
  booking: Booking,
  { manager, notification, now }: Sending,
  graceMs = -Infinity,
): Promise<void> {
  const latest = await manager.findOneBy(BookingReplica, { id: notification.cause });
  if (!latest) return;
  if (!latest.state) throw new Dropped('booking erased');
  const { status, startsAt } = latest.state;
  const changed = status !== booking.status || startsAt !== booking.startsAt;
  const waitedMs = now.getTime() - notification.createdAt.getTime();
  if (latest.version > notification.version && changed && waitedMs >= graceMs) {
    throw new Dropped('booking changed');
  }
}
