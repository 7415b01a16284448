import { ApiError } from '@belle-heure/service-kit';
import type { Booking } from './booking.entity';
import type { LockedAgenda } from './locked-agenda';

/** What one account or phone number may have ahead at one establishment. */
export const MAX_PENDING = 10;
export const MAX_UPCOMING = 25;

/** So that nobody can fill an agenda, with or without instant confirmation. */
export async function hasRoomUnderCaps(
  { manager, salon, now }: LockedAgenda,
  { accountId, phone }: Pick<Booking, 'accountId' | 'phone'>,
): Promise<boolean> {
  const [held] = await manager.query<[{ pending: number; upcoming: number }]>(
    `SELECT count(*) FILTER (WHERE status = 'pending') AS pending, count(*) AS upcoming
     FROM booking.booking
     WHERE provider_id = $1 AND starts_at > $2 AND status IN ('pending', 'confirmed')
       AND (account_id = $3 OR phone = $4)`,
    [salon.id, now, accountId, phone],
  );
  return held.pending < MAX_PENDING && held.upcoming < MAX_UPCOMING;
}

export async function requireRoomUnderCaps(
  agenda: LockedAgenda,
  booker: Pick<Booking, 'accountId' | 'phone'>,
): Promise<void> {
  if (await hasRoomUnderCaps(agenda, booker)) return;
  const message =
    'Vous avez déjà de nombreuses réservations à venir dans cet établissement. ' +
    'Contactez-le pour en ajouter une.';
  throw new ApiError(422, 'too_many_bookings', message);
}
