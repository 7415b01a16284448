import type { ErasedPerson } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { OPEN_STATUSES } from '../bookings/booking-status';
import { Booking } from '../bookings/booking.entity';
import { changeRecord, findClient } from '../clients/client-file';
import { HOLDER } from '../clients/client.entities';
import { copyContactToBookings } from '../clients/copy-contact';

/**
 * A record is still needed when another account uses it, when it has an appointment to come that
 * this account never saw, or when it is a relative's who is a client in their own right.
 */
const RECORDS = `
  SELECT client_id AS id,
    EXISTS (SELECT FROM booking.client_tie o WHERE o.client_id = t.client_id AND o.account_id <> $2)
    OR EXISTS (
      SELECT FROM booking.booking b
      WHERE b.client_id = t.client_id AND b.account_id IS DISTINCT FROM $2
        AND (NOT t.own OR (b.starts_at > $4 AND b.status = ANY ($5)))
    ) AS needed
  FROM (
    SELECT client_id, bool_or(relative_key = $3) AS own FROM booking.client_tie
    WHERE provider_id = $1 AND account_id = $2 GROUP BY client_id
  ) t`;

/** Takes the account's phone and address off the records that stay, and returns the others' ids. */
export async function releaseRecords(
  manager: EntityManager,
  providerId: string,
  { accountId, verifiedEmail }: ErasedPerson,
  now: Date,
): Promise<string[]> {
  const records = await manager.query<{ id: string; needed: boolean }[]>(RECORDS, [
    providerId,
    accountId,
    HOLDER,
    now,
    OPEN_STATUSES,
  ]);
  const phones = (await manager.findBy(Booking, { providerId, accountId })).map((b) => b.phone);
  for (const { id } of records.filter(({ needed }) => needed)) {
    const client = await findClient(manager, providerId, id);
    await changeRecord(manager, client, {
      phone: phones.includes(client.phone) ? null : client.phone,
      email: client.email === verifiedEmail ? null : client.email,
    });
    await copyContactToBookings(manager, client);
  }
  return records.filter(({ needed }) => !needed).map(({ id }) => id);
}
