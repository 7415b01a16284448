import type { EntityManager } from 'typeorm';
import type { Envelope } from '../events/queues';
import { replicaTablesOf, type Replication } from './replication';

/** A version that the owner never reached would outrank its every event. */
export async function forgetWrongVersion(
  manager: EntityManager,
  replication: Replication,
  { name, data, rebuild }: Envelope,
): Promise<void> {
  if (rebuild?.replaces === undefined) return;
  for (const table of replicaTablesOf(manager, replication, name)) {
    await manager.query(`UPDATE ${table} SET version = 0 WHERE id = $1 AND version = $2`, [
      (data as { id: string }).id,
      rebuild.replaces,
    ]);
  }
}
