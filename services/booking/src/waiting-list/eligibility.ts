import type { Range } from '../availability/ranges';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { isBlocked } from '../clients/record-for-booking';
import { AccountReplica } from '../replicas/replica.entities';
import type { WaitingRequestRow } from './waiting.entities';

/** What one account or phone number may be offered at one establishment. */
export const MAX_OPEN_OFFERS = 2;
export const MAX_OFFERS_A_DAY = 10;

/** Whether this person is suspended, or the establishment would refuse their online booking. */
export async function isRefused(
  agenda: LockedAgenda,
  request: WaitingRequestRow,
): Promise<boolean> {
  const { accountId, firstName, lastName, phone } = request;
  const account = await agenda.manager.findOneBy(AccountReplica, { id: accountId });
  if (account?.state?.suspended) return true;
  const booker = { accountId, contact: { firstName, lastName, phone } };
  return isBlocked(agenda, booker, account?.state?.verifiedEmail ?? null);
}

/** So that nobody can keep an agenda held, or have a stranger's phone ring all day. */
export async function hasHadEnough(
  { manager, salon, now }: LockedAgenda,
  { accountId, phone }: WaitingRequestRow,
): Promise<boolean> {
  const [had] = await manager.query<[{ open: number; recent: number }]>(
    `SELECT count(*) FILTER (WHERE o.state = 'open') AS open, count(*) AS recent
     FROM booking.waiting_request r JOIN booking.waiting_offer o ON o.request_id = r.id
     WHERE r.provider_id = $1 AND (r.account_id = $2 OR r.phone = $3)
       AND o.created_at > $4::timestamptz - interval '24 hours'`,
    [salon.id, accountId, phone, now],
  );
  return had.open >= MAX_OPEN_OFFERS || had.recent >= MAX_OFFERS_A_DAY;
}

/**
 * The times that someone has no use for: those of the offers that they let go, those of their
 * bookings, and those that they left, by a move or a cancellation, since they asked.
 */
export function findUnwantedTimes(
  { manager, salon, now }: LockedAgenda,
  { accountId, createdAt }: WaitingRequestRow,
): Promise<Range[]> {
  return manager.query(
    `SELECT date_part('epoch', starts_at) * 1000 AS start, date_part('epoch', ends_at) * 1000 AS end
     FROM (
       SELECT o.starts_at, o.ends_at
       FROM booking.waiting_request r JOIN booking.waiting_offer o ON o.request_id = r.id
       WHERE r.provider_id = $1 AND r.account_id = $2
         AND (o.state IN ('declined', 'lapsed') OR r.ending = 'withdrawn')
       UNION ALL
       SELECT h.starts_at, h.starts_at + (b.ends_at - b.starts_at)
       FROM booking.booking b JOIN booking.booking_history h ON h.booking_id = b.id
         LEFT JOIN booking.booking_history next
           ON next.booking_id = b.id AND next.version = h.version + 1
       WHERE b.provider_id = $1 AND b.account_id = $2 AND b.booked_for IS NULL
         AND h.status <> 'cancelled' AND (next.at IS NULL OR next.at >= $3)
     ) times WHERE ends_at > $4`,
    [salon.id, accountId, createdAt, now],
  );
}
