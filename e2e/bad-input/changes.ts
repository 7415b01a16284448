import type { Scene } from '../access/scene';
import { branchesOf, exampleOf, fieldsOf } from './examples';
import { EXTREME_DAYS, Literal, valuesFor, WRONG_TYPES, type Schema } from './values';

type Fields = Record<string, unknown>;

/** One departure from a valid value. It is applied afresh, since a request can use up its ids. */
export interface Change {
  label: string;
  apply(valid: unknown, scene: Scene): unknown;
}

const EXTRA_FIELDS = ['inconnu', '__proto__', 'constructor', 'a\u0000b'];

export function shown(value: unknown): string {
  const text = value instanceof Literal ? value.text : (JSON.stringify(value) ?? 'nothing');
  return text.length > 50 ? `${text.slice(0, 30)}… (${text.length})` : text;
}

const becoming = (value: unknown): Change => ({ label: ` = ${shown(value)}`, apply: () => value });

function changesOfList(schema: Schema, name: string, seed: number): Change[] {
  const { maxItems = 500 } = schema;
  const item = schema.items as Schema;
  const first = (valid: unknown, scene: Scene): unknown =>
    (valid as unknown[] | undefined)?.[0] ?? exampleOf(item, name, scene);
  return [
    ...[2, maxItems, maxItems + 1].map((length): Change => ({
      label: ` × ${length}`,
      apply: (valid, scene) => Array<unknown>(length).fill(first(valid, scene)),
    })),
    ...changesOf(item, name, seed).map((change): Change => ({
      label: `[0]${change.label}`,
      apply: (valid, scene) => [change.apply(first(valid, scene), scene)],
    })),
  ];
}

/** Fields that are judged together, such as the two ends of a period, all at the same extreme. */
function jointChanges(fields: [string, Schema][]): Change[] {
  const together = (label: string, pick: (schema: Schema) => unknown): Change[] => {
    const picked = fields
      .map(([key, field]) => [key, pick(branchesOf(field)[0] ?? {})] as const)
      .filter(([, value]) => value !== undefined);
    const apply = (valid: unknown): Fields => ({
      ...(valid as Fields),
      ...Object.fromEntries(picked),
    });
    return picked.length > 1 ? [{ label: ` with every ${label}`, apply }] : [];
  };
  return [
    ...together('minimum', ({ minimum }) => minimum),
    ...together('maximum', ({ maximum }) => maximum),
    ...EXTREME_DAYS.flatMap((day) =>
      together(`date ${day}`, ({ format }) => (format === 'date' ? day : undefined)),
    ),
  ];
}

function changesOfObject(schema: Schema, name: string, seed: number): Change[] {
  const fields = fieldsOf(schema);
  const constants = fields.filter(
    ([key, field]) => field.const !== undefined && schema.required?.includes(key),
  );
  const sound = (valid: unknown, scene: Scene): Fields => ({
    ...(exampleOf(schema, name, scene) as Fields),
    ...(valid as Fields),
    ...Object.fromEntries(constants.map(([key, field]) => [key, field.const])),
  });
  const changes: Change[] = [
    ...fields.flatMap(([key, field], index) =>
      changesOf(field, key, seed + index).map((change): Change => ({
        label: `.${key}${change.label}`,
        apply: (valid, scene) => ({
          ...(valid as Fields),
          [key]: change.apply((valid as Fields)[key], scene),
        }),
      })),
    ),
    ...jointChanges(fields),
    {
      label: ' with every field',
      apply: (valid, scene) => ({
        ...Object.fromEntries(fields.map(([key, field]) => [key, exampleOf(field, key, scene)])),
        ...(valid as Fields),
      }),
    },
  ];
  return changes.map((change) => ({
    label: change.label,
    apply: (valid, scene) => change.apply(sound(valid, scene), scene),
  }));
}

/** Every change to one field of a value, at any depth. */
export function changesWithin(schema: Schema, name: string, seed: number): Change[] {
  return branchesOf(schema).flatMap((branch) => {
    if (branch.type === 'object') return changesOfObject(branch, name, seed);
    if (branch.type === 'array') return changesOfList(branch, name, seed);
    return valuesFor(branch, name, seed).map(becoming);
  });
}

function changesOf(schema: Schema, name: string, seed: number): Change[] {
  return [...WRONG_TYPES.map(becoming), ...changesWithin(schema, name, seed)];
}

export const WHOLE_BODY_CHANGES: Change[] = [
  ...WRONG_TYPES.map(becoming),
  ...EXTRA_FIELDS.map((key) => ({
    label: ` with ${shown(key)}`,
    apply: (valid: unknown) => ({ ...(valid as Fields), [key]: { prototype: {} } }),
  })),
];
