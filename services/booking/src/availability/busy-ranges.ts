import { MAX_TRAVEL_MINUTES, type HoldKind } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Booking } from '../bookings/booking.entity';
import { BusyRange } from './busy-range.entity';
import { busyRangesOf, clash, type Busy, type Work } from './layout';
import { MINUTE_MS, type Range } from './ranges';

export interface BusyQuery {
  staffIds: string[];
  within: Range;
  now: Date;
  /** A booking does not stand in its own way. */
  exceptBookingId?: string;
}

export interface HeldRange extends Busy {
  id: string;
  staffId: string;
  /** Null for time that no booking holds. */
  bookingId: string | null;
  kind: HoldKind | null;
}

type LaidOut = Pick<Booking, 'startsAt' | 'endsAt' | 'lines' | 'homeVisit'>;

/** A period's bounds, widened to whatever is near enough for travel to matter. */
export function withTravel({ start, end }: Range): [from: Date, to: Date] {
  const margin = MAX_TRAVEL_MINUTES * MINUTE_MS;
  return [new Date(start - margin), new Date(end + margin)];
}

/** Takes five parameters from `$first` on: staff ids, two bounds, now, and a booking to ignore. */
export function standingRanges(first: number): string {
  const [staffIds, from, to, now, except] = [0, 1, 2, 3, 4].map((rank) => `$${first + rank}`);
  // The subquery hides the list's length from the planner, which would otherwise never keep a plan.
  return `booking.busy_range
    WHERE staff_id = ANY ((SELECT ${staffIds}::uuid[])::uuid[]) AND ends_at > ${from} AND starts_at < ${to}
      AND (expires_at IS NULL OR expires_at > ${now})
      AND (${except}::uuid IS NULL OR booking_id IS DISTINCT FROM ${except})`;
}

/** What is held in a period, or near enough to it for travel to matter: sift it with `clash`. */
export function findBusy(
  manager: EntityManager,
  { staffIds, within, now, exceptBookingId }: BusyQuery,
): Promise<HeldRange[]> {
  return manager.query(
    `SELECT id, staff_id AS "staffId", booking_id AS "bookingId", kind,
            travel_minutes AS "travelMinutes",
            date_part('epoch', starts_at) * 1000 AS start, date_part('epoch', ends_at) * 1000 AS end
     FROM ${standingRanges(1)}`,
    [staffIds, ...withTravel(within), now, exceptBookingId ?? null],
  );
}

export function workOf({ startsAt, endsAt, lines, homeVisit }: LaidOut): Required<Work> {
  return { lines, homeVisit, durationMinutes: (endsAt.getTime() - startsAt.getTime()) / MINUTE_MS };
}

export function rangesOfBooking(booking: LaidOut): Busy[] {
  return busyRangesOf(workOf(booking), booking.startsAt.getTime());
}

/** What stands in the way of a booking, saved or not: waits, clean-up and travel are counted. */
export async function findObstacles(
  manager: EntityManager,
  booking: LaidOut & Pick<Booking, 'id' | 'staffId'>,
  now: Date,
): Promise<HeldRange[]> {
  const needed = rangesOfBooking(booking);
  const busy = await findBusy(manager, {
    staffIds: [booking.staffId],
    within: { start: booking.startsAt.getTime(), end: Math.max(...needed.map(({ end }) => end)) },
    now,
    exceptBookingId: booking.id,
  });
  return busy.filter((range) => needed.some((part) => clash(part, range)));
}

export async function holdTime(manager: EntityManager, booking: Booking): Promise<void> {
  const ranges = rangesOfBooking(booking).map(({ start, end, travelMinutes }) => ({
    id: randomUUID(),
    staffId: booking.staffId,
    bookingId: booking.id,
    startsAt: new Date(start),
    endsAt: new Date(end),
    travelMinutes,
    forced: booking.forced,
    expiresAt: booking.expiresAt,
  }));
  await manager.insert(BusyRange, ranges);
}

export async function releaseTime(manager: EntityManager, booking: Booking): Promise<void> {
  await manager.delete(BusyRange, { bookingId: booking.id });
}
