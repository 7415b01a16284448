import fc from 'fast-check';
import type { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

/** JSON that `JSON.stringify` cannot write, sent as it stands. */
export class Literal {
  constructor(readonly text: string) {}
}

export const UNKNOWN_ID = '7d444840-9dc0-41d1-b245-5ffdce74fad2';

/** Tried in every field. `undefined` leaves it out. */
export const WRONG_TYPES: unknown[] = [
  undefined,
  null,
  true,
  7,
  'texte',
  [],
  [[]],
  {},
  { toString: 1 },
];

const TEXTS = [
  ...['', ' ', '\u200b', '\u0301', 'a\u0000b', 'a\ud83d', '\udc00a', 'a\r\nb\tc', '\uffff\u202e'],
  ...['%', '_\\', `l'a "b`, 'a & !(b | c):* <->', '$1 $& :a ? {b}', '<b>&amp;', '=1+1', '[(*+'],
  ...['constructor', '__proto__', 'a,,b', '-1', '1e309', '9'.repeat(20), 'İßǅ💇', 'a/../b'],
  'x'.repeat(12_000),
];

/** Each grows when it is normalised, lower-cased or encoded. */
const SWELLING = ['\ufdfa', 'İ', '\u0958', '💇', '1 ', '&'];

const NUMBERS = [0, -1, 0.5, 1e-7, 2 ** 15, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e300];
const ODD_NUMBERS = ['-0', '1e999', '9'.repeat(30)].map((text) => new Literal(text));

/** The first and last days that a request may name, and days on which the clocks change. */
export const EXTREME_DAYS = ['2000-01-01', '2199-12-31', '2027-03-28', '2027-10-31', '2028-02-29'];
const DAYS = [
  ...EXTREME_DAYS,
  ...['0000-01-01', '0001-01-01', '1899-12-31', '1969-12-31', '2200-01-01', '9999-12-31'],
  ...['2027-02-29', '2027-13-01', '2027-00-00', '+275760-09-13', '-000001-01-01'],
];
const TIMES = ['00:00:00+23:59', '23:59:59-23:59', '24:00:00Z', '23:59:60Z', '10:00:00', '10:00Z'];
const INSTANTS = [
  ...DAYS.map((day) => `${day}T01:30:00Z`),
  ...TIMES.map((time) => `2027-03-10T${time}`),
  ...['2000-01-01T00:00:00+23:59', '2199-12-31T23:59:59-23:59'],
  `2027-03-10T10:00:00.${'9'.repeat(400)}Z`,
];
const IDS = [
  ...[UNKNOWN_ID, UNKNOWN_ID.toUpperCase(), `${UNKNOWN_ID}\u0000`],
  ...['00000000-0000-0000-0000-000000000000', 'ffffffff-ffff-ffff-ffff-ffffffffffff'],
];

/** Fields that a parser of ours reads, which their schema does not tell. */
const BY_NAME: [RegExp, string[]][] = [
  [/Ids$|^with$/, [UNKNOWN_ID, `${UNKNOWN_ID},`, Array(60).fill(UNKNOWN_ID).join()]],
  [/^near$/, ['90,180', '-90,-180', '0,0', '91,0', '1e-320,1e-320', ',']],
  [/Price$/, ['0', '999999999,99', '21474836,48', '0,001']],
  [/^phone$/, ['+999999999999999', '+12025550100', '0000000000', '+33']],
  [/^postcode$/, ['00000', '98799', '97500', '20000', '96000']],
  [/^email$/, [`${'a'.repeat(240)}@example.com`, `o'a+b@example.com`, 'a@b@example.com']],
  [/^(website|link|redirect_to|next)$/, ['//', 'http://', 'https://[', 'https://a.invalid/\u0000']],
  [/^(search|q|location)$/, ['le 31/02', 'demain 25h', '31/12/9999', '00000', 'à', '+33', '- -']],
  [/^(start|end)$/, ['00:00', '23:59', '24:00', '24:01', '9:5']],
  [/^mapping$/, ['-', ','.repeat(3999), 'firstName,firstName,firstName', '-,-,-,-,firstName']],
];

function bounds({ minimum, exclusiveMinimum, maximum }: Schema): number[] {
  const edges = [minimum, exclusiveMinimum, maximum].filter((edge) => typeof edge === 'number');
  return edges.flatMap((edge) => [edge - 1, edge, edge + 1]);
}

function texts({ minLength = 1, maxLength = 200 }: Schema, seed: number): string[] {
  const lengths = [Math.max(0, minLength - 1), minLength, maxLength, maxLength + 1];
  const anyText = fc.string({ unit: 'binary', minLength: 1, maxLength: Math.min(maxLength, 40) });
  return [
    ...TEXTS,
    ...lengths.map((length) => 'a'.repeat(length)),
    ...SWELLING.map((piece) => piece.repeat(maxLength / piece.length)),
    ...fc.sample(fc.oneof(anyText, fc.string()), { seed, numRuns: 3 }),
  ];
}

/** What to try in one field that is not an object or a list. */
export function valuesFor(schema: Schema, name: string, seed: number): unknown[] {
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices) return [...choices, 'constructor', 'a\u0000b'];
  if (schema.type === 'boolean') return [false, 'false'];
  if (schema.type === 'integer' || schema.type === 'number') {
    const within = fc.integer({ min: schema.minimum ?? 0, max: schema.maximum ?? 2 ** 31 });
    const drawn = fc.sample(within, { seed, numRuns: 2 });
    return [...bounds(schema), ...NUMBERS, ...ODD_NUMBERS, ...drawn];
  }
  if (schema.type !== 'string') return [];
  if (schema.format === 'uuid') return IDS;
  if (schema.format === 'date') return DAYS;
  if (schema.format === 'date-time') return INSTANTS;
  const special = BY_NAME.flatMap(([names, values]) => (names.test(name) ? values : []));
  // A short pattern, such as a time's, refuses every odd text alike.
  const isTime = /^(start|end)$/.test(name);
  return [...special, ...(isTime ? ['a\u0000b'] : texts(schema, seed))];
}
