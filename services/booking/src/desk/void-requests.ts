import type { LockedAgenda } from '../bookings/locked-agenda';

/** The requests' rows stay, so that a repeat of one is refused rather than booked afresh. */
export async function voidDeskRequests(agenda: LockedAgenda, bookingIds: string[]): Promise<void> {
  await agenda.manager.query(
    `UPDATE booking.desk_request SET request_digest = ''
     WHERE provider_id = $1 AND booking_ids && $2::uuid[]`,
    [agenda.salon.id, bookingIds],
  );
}
