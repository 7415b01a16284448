import type { Scene } from '../access/scene';
import { newPerson, PASSWORD, uniqueWord } from '../support/people';
import { UNKNOWN_ID, type Schema } from './values';

const BY_NAME: [RegExp, (scene: Scene) => unknown][] = [
  [/^(staffId|staffIds|unassignedTo)$/, (scene) => scene.staffId],
  [/^(service|serviceId|serviceIds)$/, (scene) => scene.serviceId],
  [/^(provider|providerId)$/, (scene) => scene.salon.id],
  [/^bookingId$/, (scene) => scene.visit.id],
  [/^clientId$/, (scene) => scene.visit.clientId],
  [/^email$/, () => newPerson().email],
  [/^phone$/, () => newPerson().phone],
  [/password$/i, () => PASSWORD],
  [/^postcode$/, () => '15000'],
  [/^(city|location)$/, () => 'Aurillac'],
  [/^near$/, () => '44.93,2.44'],
  [/^siret$/, () => '12345678200010'],
  [/^(website|link|facebook|instagram|twitter|linkedin)$/, () => 'https://salon.example/'],
  [/Price$/, () => '28'],
  [/^start$/, () => '09:00'],
  [/^end$/, () => '18:00'],
  [/^birthday$/, () => '1990-05-12'],
];

/** The kinds of value that a field takes, apart from null and the blank text that stands for it. */
export function branchesOf(schema: Schema): Schema[] {
  const branches = (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
  return branches.filter(({ type, pattern }) => type !== 'null' && pattern !== '^\\s*$');
}

export function fieldsOf({ properties = {} }: Schema): [string, Schema][] {
  return Object.entries(properties) as [string, Schema][];
}

/** A sound value for a field that the valid request leaves out. */
export function exampleOf(field: Schema, name: string, scene: Scene): unknown {
  const [schema = {}] = branchesOf(field);
  if (schema.type === 'array') return [exampleOf(schema.items as Schema, name, scene)];
  if (schema.type === 'object') {
    const required = fieldsOf(schema).filter(([key]) => schema.required?.includes(key));
    return Object.fromEntries(required.map(([key, it]) => [key, exampleOf(it, key, scene)]));
  }
  const known =
    schema.const ?? schema.enum?.[0] ?? BY_NAME.find(([it]) => it.test(name))?.[1](scene);
  if (known !== undefined) return known;
  if (schema.type === 'boolean') return true;
  if (schema.type !== 'string') return Math.max(1, schema.minimum ?? 1);
  if (schema.format === 'date') return scene.day(8);
  if (schema.format === 'date-time') return `${scene.day(8)}T15:00:00Z`;
  return schema.format === 'uuid' ? UNKNOWN_ID : uniqueWord();
}
