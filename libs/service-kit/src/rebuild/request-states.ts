import type { EventData, StateEventName } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { EventPublisher } from '../events/event-publisher';
import { CHUNK_SIZE, ownerOf, replicaTablesOf, type Replication } from './replication';

type Held = EventData<'replica.state.requested'>['held'];

async function readHeld(
  manager: EntityManager,
  tables: string[],
  after: string | null,
): Promise<Held> {
  if (tables.length === 0) return [];
  const chunks = tables.map(
    (table) => `(SELECT id, version, to_jsonb(t) @> '{"state": null}' AS erased FROM ${table} t
                 WHERE $1::uuid IS NULL OR id > $1 ORDER BY id LIMIT $2)`,
  );
  return manager.query(
    `SELECT id, max(version) AS version, bool_and(erased) AS erased
     FROM (${chunks.join(' UNION ALL ')}) AS held GROUP BY id ORDER BY id LIMIT $2`,
    [after, CHUNK_SIZE],
  );
}

/**
 * Asks an event's owner for its whole state, in ranges of ids that leave no gap. Each request says
 * what the replicas hold, since an owner keeps no trace of what it erased.
 */
export async function requestStates(
  manager: EntityManager,
  events: EventPublisher,
  service: Replication & { name: string },
  event: StateEventName,
): Promise<void> {
  const tables = replicaTablesOf(manager, service, event);
  let after: string | null = null;
  do {
    const held = await readHeld(manager, tables, after);
    const upTo = held[CHUNK_SIZE - 1]?.id ?? null;
    const data = { event, service: service.name, after, upTo, held };
    await manager.transaction((transaction) =>
      events.sendInBackground(transaction, ownerOf(event), [
        { name: 'replica.state.requested', data },
      ]),
    );
    after = upTo;
  } while (after !== null);
}
