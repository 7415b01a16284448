import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Booking } from '../bookings/booking.entity';
import { BusyRange } from './busy-range.entity';
import { MINUTE_MS, type Range } from './ranges';
import { busyRangesOf } from './slots';

export interface BusyQuery {
  staffIds: string[];
  within: Range;
  now: Date;
  /** A booking does not stand in its own way. */
  exceptBookingId?: string;
}

export async function findBusy(
  manager: EntityManager,
  { staffIds, within, now, exceptBookingId }: BusyQuery,
): Promise<(Range & { staffId: string })[]> {
  return manager.query(
    `SELECT staff_id AS "staffId",
            date_part('epoch', starts_at) * 1000 AS start, date_part('epoch', ends_at) * 1000 AS end
     FROM booking.busy_range
     WHERE staff_id = ANY ($1) AND ends_at > $2 AND starts_at < $3
       AND (expires_at IS NULL OR expires_at > $4)
       AND ($5::uuid IS NULL OR booking_id IS DISTINCT FROM $5)`,
    [staffIds, new Date(within.start), new Date(within.end), now, exceptBookingId ?? null],
  );
}

export function rangesOfBooking({ startsAt, endsAt }: Booking): Range[] {
  return busyRangesOf(startsAt.getTime(), (endsAt.getTime() - startsAt.getTime()) / MINUTE_MS);
}

export async function holdTime(manager: EntityManager, booking: Booking): Promise<void> {
  const ranges = rangesOfBooking(booking).map(({ start, end }) => ({
    id: randomUUID(),
    staffId: booking.staffId,
    bookingId: booking.id,
    startsAt: new Date(start),
    endsAt: new Date(end),
    forced: false,
    expiresAt: booking.expiresAt,
  }));
  await manager.insert(BusyRange, ranges);
}

export async function releaseTime(manager: EntityManager, booking: Booking): Promise<void> {
  await manager.delete(BusyRange, { bookingId: booking.id });
}
