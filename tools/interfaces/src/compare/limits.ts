import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Direction, Schema } from '../schema';

const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];

/** Prose, and what the walk through a schema compares by itself. */
const NOT_LIMITS = new Set([
  ...['title', 'description', 'examples', 'deprecated', 'x-open', 'type', 'const', 'default'],
  ...['properties', 'required', 'additionalProperties', 'propertyNames', 'items'],
  ...['parameters', 'result'],
]);

/** `exclusiveMinimum: 0` and `minimum: 1` say the same of an integer. */
function limitsOf(schema: Schema): Record<string, unknown> {
  const limits = Object.fromEntries(Object.entries(schema).filter(([key]) => !NOT_LIMITS.has(key)));
  if (schema.type !== 'integer') return limits;
  const { exclusiveMinimum: above, exclusiveMaximum: below, ...others } = limits;
  return {
    ...others,
    ...(typeof above === 'number' && { minimum: Math.floor(above) + 1 }),
    ...(typeof below === 'number' && { maximum: Math.ceil(below) - 1 }),
  };
}

/** A pattern, a format or a keyword that is not known here holds only if it is the same. */
function holds(keyword: string, read: unknown, written: unknown): boolean {
  if (CEILINGS.includes(keyword)) return Number(written) <= Number(read);
  if (FLOORS.includes(keyword)) return Number(written) >= Number(read);
  return isDeepStrictEqual(read, written);
}

function shown(limit: unknown): string {
  const text = JSON.stringify(limit) ?? 'none';
  return text.length > 50 ? `${text.slice(0, 49)}…` : text;
}

/** The limits that the reader counts on, and that the writer does not keep to. */
export function brokenLimits(before: Schema, after: Schema, direction: Direction): string[] {
  const [was, is] = [limitsOf(before), limitsOf(after)];
  const [read, written] = direction === 'in' ? [is, was] : [was, is];
  return Object.keys(read)
    .filter((keyword) => !holds(keyword, read[keyword], written[keyword]))
    .map((keyword) => `${keyword} went from ${shown(was[keyword])} to ${shown(is[keyword])}`);
}

export function admits(schema: Schema, value: unknown): boolean {
  return z.fromJSONSchema(schema as z.core.JSONSchema.JSONSchema).safeParse(value).success;
}
