import ts from 'typescript';
import type { Schema } from '../schema';

const { TypeFlags: Is } = ts;

const PRIMITIVES: [ts.TypeFlags, Schema][] = [
  [Is.Any | Is.Unknown | Is.Void | Is.Undefined, {}],
  [Is.Never, { anyOf: [] }],
  [Is.Null, { type: 'null' }],
  [Is.Boolean, { type: 'boolean' }],
  [Is.String, { type: 'string' }],
  [Is.Number, { type: 'number' }],
  [Is.NonPrimitive, { type: 'object' }],
];

/** Of a type that holds no other. */
export function plainSchemaOf(type: ts.Type, checker: ts.TypeChecker): Schema | undefined {
  if (type.isLiteral()) return { const: type.value };
  if (type.flags & Is.BooleanLiteral) return { const: checker.typeToString(type) === 'true' };
  return PRIMITIVES.find(([flags]) => type.flags & flags)?.[1];
}

export function isDefined(type: ts.Type): boolean {
  return !(type.flags & Is.Undefined);
}

export function mayBeUndefined(type: ts.Type): type is ts.UnionType {
  return type.isUnion() && !type.types.every(isDefined);
}

/** Sorted, since the compiler's own order depends on what it happened to read first. */
export function unionOf(choices: Schema[]): Schema {
  const sorted = choices.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  if (sorted.length === 1 && sorted[0]) return sorted[0];
  const areValues = sorted.every((choice) => 'const' in choice);
  return areValues ? { enum: sorted.map((choice) => choice.const) } : { anyOf: sorted };
}
