import { ERASED_NAME } from '@belle-heure/contracts';
import type { FindOptionsWhere } from 'typeorm';
import { OPEN_STATUSES } from '../bookings/booking-status';
import { Booking } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { voidDeskRequests } from '../desk/void-requests';

/** What stays is the establishment's own business: when, with whom, which services, what price. */
export const NOBODY = {
  accountId: null,
  clientId: null,
  firstName: ERASED_NAME,
  lastName: null,
  phone: null,
  email: null,
  bookedFor: null,
  homeVisit: null,
  notes: null,
  teamNotes: null,
  idempotencyKey: null,
  requestDigest: null,
  reminderDueAt: null,
  invitationDueAt: null,
} satisfies Partial<Booking>;

const CANCELLED = { status: 'cancelled', cancelledBy: 'client', expiresAt: null } as const;

/**
 * Each booking gets one more version, which replaces every replica of it whatever the order of
 * events. Those to come are cancelled, even past the establishment's deadline.
 */
export async function anonymiseBookings(
  agenda: LockedAgenda,
  which: FindOptionsWhere<Booking>[],
): Promise<void> {
  const bookings = await agenda.manager.findBy(Booking, which);
  for (const booking of bookings) {
    if (OPEN_STATUSES.includes(booking.status) && booking.startsAt > agenda.now) {
      const author = { party: 'client', accountId: null } as const;
      await agenda.change(booking, { ...NOBODY, ...CANCELLED }, 'status_changed', author);
    } else {
      const author = { party: 'system', accountId: null } as const;
      await agenda.change(booking, NOBODY, 'edited', author, { quiet: true });
    }
  }
  await voidDeskRequests(
    agenda,
    bookings.map(({ id }) => id),
  );
}
