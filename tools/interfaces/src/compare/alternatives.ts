import type { Schema } from '../schema';

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** A schema as a flat list of choices, each one value or one type. One without a type is anything. */
export function alternativesOf(schema: Schema | boolean = true): Schema[] {
  if (typeof schema === 'boolean') return schema ? [{}] : [];
  const { anyOf, oneOf, enum: values, ...rest } = schema;
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((choice) => alternativesOf({ ...rest, ...choice }));
  const listed = 'const' in rest ? [rest.const] : (values ?? valuesOfType(rest.type));
  if (listed) return listed.map((value) => ({ type: typeOf(value), const: value }));
  if (Array.isArray(rest.type))
    return rest.type.flatMap((type) => alternativesOf({ ...rest, type }));
  return [rest];
}

function valuesOfType(type: Schema['type']): unknown[] | undefined {
  if (type === 'null') return [null];
  return type === 'boolean' ? [true, false] : undefined;
}

export function isOpen(schema: Schema | boolean = true): boolean {
  if (typeof schema === 'boolean') return false;
  return schema['x-open'] === true || (schema.anyOf ?? []).some(isOpen);
}

/** The members that have a fixed value, and so tell the objects of a union apart. */
function tagsOf({ properties = {} }: Schema): [name: string, value: unknown][] {
  return Object.entries(properties).flatMap(([name, member]) =>
    'const' in member ? [[name, member.const] as [string, unknown]] : [],
  );
}

/** Whether `read` is meant for such values as `written`, whatever their members and limits. */
export function isMeantFor(read: Schema, written: Schema): boolean {
  if (read.type === undefined) return true;
  if ('const' in read) return 'const' in written && read.const === written.const;
  if (read.type === 'number' && written.type === 'integer') return true;
  const tags = new Map(tagsOf(written));
  const clashes = tagsOf(read).some(([name, value]) => tags.has(name) && tags.get(name) !== value);
  return read.type === written.type && !clashes;
}

export function nameOf(alternative: Schema): string {
  if ('const' in alternative) return JSON.stringify(alternative.const);
  const tags = tagsOf(alternative).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  if (tags.length > 0) return `{ ${tags.join(', ')} }`;
  return alternative.type === undefined ? 'anything' : `any ${String(alternative.type)}`;
}
