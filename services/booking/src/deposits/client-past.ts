import type { EntityManager } from 'typeorm';
import { HOUR_MS } from '../availability/ranges';
import { firstNameKeyOf } from '../clients/matching-keys';

const NO_SHOW_MEMORY_MS = 365 * 24 * HOUR_MS;

export interface Booker {
  providerId: string;
  accountId: string;
  /** Known only once they book. */
  contact?: { firstName: string; phone: string | null };
}

/**
 * What an establishment knows of an account and of the relatives that it books for. Someone on a
 * file that it imported has visited. A name and a phone, which anyone can type, bring back a
 * no-show but never make someone a known client.
 */
export async function pastOf(
  manager: EntityManager,
  { providerId, accountId, contact }: Booker,
  now: Date,
): Promise<{ hasVisited: boolean; hasMissed: boolean }> {
  const [past] = await manager.query<[{ hasVisited: boolean; hasMissed: boolean }]>(
    `WITH record AS (
       SELECT client_id, true AS own FROM booking.client_tie
       WHERE provider_id = $1 AND account_id = $2
       UNION ALL
       SELECT id, false FROM booking.client
       WHERE provider_id = $1 AND first_name_key = $3 AND phone = $4)
     SELECT
       count(*) FILTER (WHERE own AND (status = 'completed' OR status = 'confirmed' AND ends_at < $5))
         > 0 OR EXISTS (
           SELECT FROM record JOIN booking.import_mark USING (client_id)
           WHERE own AND thing = 'client') AS "hasVisited",
       count(*) FILTER (WHERE status = 'no_show' AND starts_at > $6) > 0 AS "hasMissed"
     FROM record JOIN booking.booking USING (client_id)`,
    [
      providerId,
      accountId,
      contact ? firstNameKeyOf(contact.firstName) : null,
      contact?.phone ?? null,
      now,
      new Date(now.getTime() - NO_SHOW_MEMORY_MS),
    ],
  );
  return past;
}
