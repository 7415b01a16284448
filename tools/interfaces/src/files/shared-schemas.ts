import type { Schema } from '../schema';

type Members = Record<string, unknown>;

interface Document {
  components?: { schemas?: Record<string, Schema> };
}

const PREFIX = '#/components/schemas/';
/** Below this, a reference saves nothing. */
const WORTH_SHARING = 60;

function isObject(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mapInside(value: unknown, change: (inner: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, change(inner)]));
}

export function sortedByKey<Value>(members: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(members).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A description and a default belong to one use of a schema, and stay beside its reference. */
function split({ description, default: byDefault, ...shape }: Members): [Members, Members] {
  return [shape, { description, default: byDefault }];
}

/** Replaces each schema that has a name with a reference to one copy, under `components`. */
export function shareSchemas(document: Document, named: Record<string, Schema>): object {
  const keyOf = (shape: Members): string => JSON.stringify(sortedByKey(shape));
  const names = new Map<string, string>();
  for (const [name, schema] of Object.entries(named).reverse()) {
    const key = keyOf(split(schema)[0]);
    if (key.length >= WORTH_SHARING) names.set(key, name);
  }
  const { components, ...rest } = document;
  const schemas: Members = { ...components?.schemas };
  const share = (value: unknown): unknown => {
    const [shape, own] = isObject(value) ? split(value) : [];
    const name = shape && names.get(keyOf(shape));
    if (!name) return mapInside(value, share);
    schemas[name] ??= mapInside(shape, share);
    return { $ref: PREFIX + name, ...own };
  };
  const shared = share(rest) as object;
  if (Object.keys(schemas).length === 0) return shared;
  return { ...shared, components: { ...components, schemas: sortedByKey(schemas) } };
}

/** The document with every reference replaced by its schema, and without their list. */
export function inlineSchemas({ components, ...document }: Document): object {
  const inline = (value: unknown): unknown => {
    if (!isObject(value) || typeof value.$ref !== 'string' || !value.$ref.startsWith(PREFIX)) {
      return mapInside(value, inline);
    }
    const { $ref, ...own } = value;
    const schema = components?.schemas?.[$ref.slice(PREFIX.length)];
    if (!schema) throw new Error(`${$ref} leads nowhere.`);
    return { ...(inline(schema) as object), ...own };
  };
  return inline(document) as object;
}
