import type { EntityManager } from 'typeorm';
import type { ServiceState } from '../replicas/replica.entities';

export interface MenuItem extends Omit<ServiceState, 'providerId' | 'updatedAt'> {
  id: string;
  /** 1 until it is edited. */
  version: number;
}

/** An establishment's services as they will be once catalogue has heard of every import. */
export async function loadMenu(manager: EntityManager, providerId: string): Promise<MenuItem[]> {
  const rows = await manager.query<{ id: string; version: number; state: ServiceState }[]>(
    `SELECT id, r.version, r.state FROM booking.service_replica r
     LEFT JOIN booking.imported_service s USING (id)
     WHERE r.state ->> 'providerId' = $1::text AND (r.version > 1 OR s.withdrawn IS NOT TRUE)
     UNION ALL
     SELECT id, 1, fields FROM booking.imported_service s
     WHERE provider_id = $1::uuid AND NOT withdrawn
       AND NOT EXISTS (SELECT FROM booking.service_replica r WHERE r.id = s.id)
     ORDER BY id`,
    [providerId],
  );
  return rows.map(({ id, version, state }) => ({ ...state, id, version }));
}
