import { eventSchemas, type EventData, type StateEventName } from '@belle-heure/contracts';
import {
  And,
  IsNull,
  LessThanOrEqual,
  MoreThan,
  Not,
  type EntityManager,
  type FindOperator,
} from 'typeorm';
import type { EventPublisher } from '../events/event-publisher';
import type { Envelope } from '../events/queues';
import { CHUNK_SIZE, isStateEvent, ownerOf, type Replication } from './replication';

type Request = EventData<'replica.state.requested'>;
type Versioned = { id: string; version: number };

function idsIn({ after, upTo }: Request): FindOperator<string> {
  const any = Not(IsNull()) as FindOperator<string>;
  return And(after === null ? any : MoreThan(after), upTo === null ? any : LessThanOrEqual(upTo));
}

/**
 * The replicas were read before the owner was, so they cannot rightly be ahead of it: a higher
 * version is damage, and an entity that the owner lacks has been erased.
 */
function answersTo(name: StateEventName, held: Request['held'], states: Versioned[]): Envelope[] {
  const heldVersions = new Map(held.map(({ id, version }) => [id, version]));
  const current = states.map((state) => {
    const version = heldVersions.get(state.id) ?? 0;
    const rebuild = version > state.version ? { replaces: version } : {};
    return { name, data: eventSchemas[name].parse(state), rebuild };
  });
  const existing = new Set(states.map(({ id }) => id));
  const tombstones = held
    .filter(({ id, erased }) => !erased && !existing.has(id))
    .map(({ id, version }) => ({ id, version: version + 1, state: null }))
    .filter((tombstone) => eventSchemas[name].safeParse(tombstone).success)
    .map((data) => ({ name, data, rebuild: {} }));
  return [...current, ...tombstones];
}

/** Publishes one chunk of the range to the service that asked, and asks itself for the rest. */
export async function answerRequest(
  manager: EntityManager,
  events: EventPublisher,
  { states: sources = {} }: Replication,
  request: Request,
): Promise<void> {
  const { event, service, held } = request;
  if (!isStateEvent(event) || !sources[event]) throw new Error(`Cannot publish ${event} again.`);
  const states: Versioned[] = await sources[event](manager, {
    ids: idsIn(request),
    take: CHUNK_SIZE,
  });
  const last = states[CHUNK_SIZE - 1]?.id;
  const covered = held.filter(({ id }) => last === undefined || id <= last);
  await events.sendInBackground(manager, service, answersTo(event, covered, states));
  if (last === undefined || last === request.upTo) return;
  const rest = { ...request, after: last, held: held.filter(({ id }) => id > last) };
  await events.sendInBackground(manager, ownerOf(event), [
    { name: 'replica.state.requested', data: rest },
  ]);
}
