import { Between, Not, type EntityManager } from 'typeorm';
import type { Salon } from '../../agenda/salon';
import { Booking } from '../../bookings/booking.entity';
import { NOT_UNPAID } from '../../deposits/unpaid-bookings';
import { findBlocks, type PlacedBlock } from '../../desk/find-blocks';
import { DAY_MS } from '../reading/outline';

const DAYS = { back: 30, ahead: 366 };
/** Of each kind, earliest first. */
const MAX_ENTRIES = 5000;

export interface FeedEntries {
  bookings: Booking[];
  blocks: PlacedBlock[];
}

/** A subscribed calendar drops what is no longer listed, so cancelled bookings are left out. */
export async function findFeedEntries(
  manager: EntityManager,
  salon: Salon,
  staffId: string,
  now: Date,
): Promise<FeedEntries> {
  const within = {
    start: now.getTime() - DAYS.back * DAY_MS,
    end: now.getTime() + DAYS.ahead * DAY_MS,
  };
  const bookings = await manager.find(Booking, {
    where: {
      providerId: salon.id,
      staffId,
      ...NOT_UNPAID,
      status: Not('cancelled'),
      startsAt: Between(new Date(within.start), new Date(within.end)),
    },
    order: { startsAt: 'ASC', id: 'ASC' },
    take: MAX_ENTRIES,
  });
  const staff = salon.staff.filter(({ id }) => id === staffId);
  const blocks = await findBlocks(manager, { ...salon, staff }, within);
  return {
    bookings: bookings.filter(({ expiresAt }) => !expiresAt || expiresAt > now),
    blocks: blocks.slice(0, MAX_ENTRIES),
  };
}
