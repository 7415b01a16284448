import { eventSchemas } from '@belle-heure/contracts';
import type { Promises } from '../schema';
import { jsonSchemaOf } from './json-schema';

/** A consumer may be older or newer than the publisher, and parses each event with its own schema. */
export function describeEvents(): Promises {
  const events = Object.entries(eventSchemas);
  return { both: Object.fromEntries(events.map(([name, it]) => [name, jsonSchemaOf(it)])) };
}
