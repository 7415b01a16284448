import * as contracts from '@belle-heure/contracts';
import { z } from 'zod';
import type { Schema } from '../schema';
import { jsonSchemaOf } from './json-schema';

const BUILT_IN = { Integer: z.int(), UtcInstant: z.iso.datetime(), Day: z.iso.date() };

/** Names for the schemas that recur: `bookingSchema` of the contracts is `Booking`. */
export function schemaNames(): Record<string, Schema> {
  const exported = Object.entries(contracts)
    .filter(([name, value]) => name.endsWith('Schema') && value instanceof z.ZodType)
    .map(([name, value]) => [name.charAt(0).toUpperCase() + name.slice(1, -6), value] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const named = [...Object.entries(BUILT_IN), ...exported];
  return Object.fromEntries(named.map(([name, it]) => [name, jsonSchemaOf(it as z.ZodType)]));
}
