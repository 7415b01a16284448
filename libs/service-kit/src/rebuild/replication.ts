import {
  STATE_EVENTS,
  type EventData,
  type EventName,
  type StateEventName,
} from '@belle-heure/contracts';
import type { EntityManager, FindOperator } from 'typeorm';

/** How many entities one step of a rebuild covers. */
export const CHUNK_SIZE = 100;

export interface Chunk {
  ids: FindOperator<string>;
  take: number;
}

/**
 * Reads an owner's entities as the events that would announce them today, in the order of their
 * ids. One that it leaves out is erased from the replicas.
 */
export type StateSource<Name extends StateEventName> = (
  manager: EntityManager,
  chunk: Chunk,
) => Promise<EventData<Name>[]>;

/** A service's part in rebuilding replicas. */
export interface Replication {
  /** For each event of `STATE_EVENTS` that it publishes. */
  states?: { [Name in StateEventName]?: StateSource<Name> };
  /** Its tables that hold an event's `id` and `version`. */
  replicas?: { [Name in StateEventName]?: (new () => { id: string; version: number })[] };
}

export function isStateEvent(name: string): name is StateEventName {
  return STATE_EVENTS.some((event) => event === name);
}

export function ownerOf(event: EventName): string {
  return event.slice(0, event.indexOf('.'));
}

export function replicaTablesOf(
  { dataSource }: EntityManager,
  { replicas = {} }: Replication,
  event: EventName,
): string[] {
  const tables = (isStateEvent(event) && replicas[event]) || [];
  return tables.map((table) => dataSource.getMetadata(table).tablePath);
}
