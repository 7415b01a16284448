import type { BookingStatus, Paging } from '@belle-heure/contracts';
import { piecesOf, pageWindow } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { notUnpaid } from '../deposits/unpaid-bookings';
import { bookingNotFound } from '../refusals';
import { Booking } from './booking.entity';

/** Whose bookings a caller may see: their own, their establishment's, or the one of their link. */
export type Scope = { accountId: string } | { providerId: string } | { id: string };

export interface BookingQuery extends Paging {
  q?: string;
  status?: BookingStatus;
  period?: 'upcoming' | 'past';
}

const UPCOMING = `(b.status IN ('pending', 'confirmed') AND b.ends_at > :now)`;

const PERIODS = {
  all: { condition: 'true', column: 'b.created_at', direction: 'DESC' },
  upcoming: { condition: UPCOMING, column: 'b.starts_at', direction: 'ASC' },
  past: { condition: `NOT ${UPCOMING}`, column: 'b.starts_at', direction: 'DESC' },
} as const;

export function findBookings(
  manager: EntityManager,
  scope: Scope,
  query: BookingQuery,
  now: Date,
): Promise<[Booking[], number]> {
  const { condition, column, direction } = PERIODS[query.period ?? 'all'];
  const { skip, take } = pageWindow(query);
  // A piece holds only letters and digits, so none is a wildcard.
  const patterns = piecesOf(query.q ?? '').map((piece) => `%${piece}%`);
  if (query.q && patterns.length === 0) return Promise.resolve([[], 0]);
  return manager
    .createQueryBuilder(Booking, 'b')
    .where({ ...scope, ...(query.status && { status: query.status }) })
    .andWhere(condition, { now })
    .andWhere('providerId' in scope ? notUnpaid('b.deposit') : 'true')
    .andWhere(query.q ? 'b.search_text LIKE ALL (:patterns)' : 'true', { patterns })
    .orderBy(column, direction)
    .addOrderBy('b.id')
    .skip(skip)
    .take(take)
    .getManyAndCount();
}

/** Someone else's booking is as absent as one that doesn't exist. */
export async function findBooking(
  manager: EntityManager,
  scope: Scope,
  id: string,
): Promise<Booking> {
  const booking = await manager.findOneBy(Booking, { id, ...scope });
  if (booking?.id !== id) throw bookingNotFound();
  return booking;
}
