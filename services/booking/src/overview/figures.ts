import type { Overview } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { DEFAULT_HOURS, DEFAULT_POLICY } from '../agenda/defaults';
import { notUnpaid } from '../deposits/unpaid-bookings';

export async function loadFigures(manager: EntityManager, providerId: string): Promise<Overview> {
  const [figures] = await manager.query<[Overview]>(
    `SELECT count(*)::integer AS "totalBookings",
            coalesce(sum(total_cents) FILTER (WHERE status = 'completed'), 0)::float8
              AS "totalRevenueCents",
            count(*) FILTER (WHERE status = 'completed')::float8
              / nullif(count(*) FILTER (WHERE status IN ('completed', 'no_show', 'cancelled')), 0)
              AS "completionRate",
            EXISTS (SELECT FROM booking.agenda WHERE id = $1 AND (hours <> $2 OR policy <> $3))
              OR EXISTS (SELECT FROM booking.staff WHERE provider_id = $1 AND hours IS NOT NULL)
              AS "planningSet"
     FROM booking.booking WHERE provider_id = $1 AND ${notUnpaid('deposit')}`,
    [providerId, JSON.stringify(DEFAULT_HOURS), JSON.stringify(DEFAULT_POLICY)],
  );
  return figures;
}
