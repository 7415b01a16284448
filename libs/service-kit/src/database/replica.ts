import type { EntityManager } from 'typeorm';
import { lookUp } from './look-up';

/** A row that copies another service's entity. A null state is the tombstone of an erased one. */
export interface Replica<State> {
  id: string;
  version: number;
  state: State | null;
}

/** Stores an event's state unless a later one is there already, so order and repeats don't matter. */
export async function saveReplica<State>(
  manager: EntityManager,
  table: new () => Replica<State>,
  { id, version, state }: Replica<State>,
): Promise<void> {
  await manager.query(
    `INSERT INTO ${manager.dataSource.getMetadata(table).tablePath} AS replica (id, version, state)
     VALUES ($1, $2, $3)
     ON CONFLICT (id) DO UPDATE SET version = excluded.version, state = excluded.state
     WHERE replica.version <= excluded.version`,
    [id, version, state === null ? null : JSON.stringify(state)],
  );
}

/** Null if no event has come yet. */
export async function findReplica<State>(
  manager: EntityManager,
  table: new () => Replica<State>,
  id: string,
): Promise<Replica<State> | null> {
  const { tablePath } = manager.dataSource.getMetadata(table);
  const sql = `SELECT id, version, state FROM ${tablePath} WHERE id = $1`;
  return (await lookUp<Replica<State>>(manager, sql, [id]))[0] ?? null;
}
