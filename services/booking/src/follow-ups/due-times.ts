import { HOUR_MS } from '../availability/ranges';
import type { Booking } from '../bookings/booking.entity';

const REMINDER_LEAD_MS = 24 * HOUR_MS;
/** A professional tidying an old agenda must not write to clients who have forgotten the visit. */
const INVITATION_REACH_MS = 30 * 24 * HOUR_MS;

export type DueTimes = Pick<Booking, 'reminderDueAt' | 'invitationDueAt'>;
type Facts = Pick<Booking, 'status' | 'startsAt' | 'accountId' | 'silent' | 'invitedAt'>;

/**
 * What a booking that changes at `now` will later be owed. A change within the last 24 hours
 * leaves no reminder, since its own mail has just said the same.
 */
export function dueTimesOf(booking: Facts, now: Date): DueTimes {
  const { status, startsAt, accountId, silent, invitedAt } = booking;
  if (silent) return { reminderDueAt: null, invitationDueAt: null };
  const eve = new Date(startsAt.getTime() - REMINDER_LEAD_MS);
  const recent = now.getTime() - startsAt.getTime() <= INVITATION_REACH_MS;
  const mayReview = status === 'completed' && accountId !== null;
  return {
    reminderDueAt: status === 'confirmed' && eve > now ? eve : null,
    invitationDueAt: mayReview && recent && invitedAt === null ? now : null,
  };
}
