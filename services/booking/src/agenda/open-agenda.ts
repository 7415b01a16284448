import type { Professional } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { DEFAULT_HOURS, DEFAULT_POLICY } from './defaults';

/**
 * Creates an agenda with its owner as the first staff member, unless it exists. The sign-up event
 * does this, and so does the owner's first request, whichever comes first.
 */
export async function openAgenda(
  manager: EntityManager,
  { providerId, staffId, username }: Pick<Professional, 'providerId' | 'staffId' | 'username'>,
): Promise<void> {
  await manager.query(
    `WITH opened AS (
       INSERT INTO booking.agenda (id, hours, policy) VALUES ($1, $2, $3)
       ON CONFLICT DO NOTHING RETURNING id
     )
     INSERT INTO booking.staff (id, provider_id, name, active, position)
     SELECT $4, id, $5, true, 0 FROM opened`,
    [providerId, JSON.stringify(DEFAULT_HOURS), JSON.stringify(DEFAULT_POLICY), staffId, username],
  );
}
