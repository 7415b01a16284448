import { REQUEST_PARTS, type Route, type Upload } from '@belle-heure/contracts';
import fc from 'fast-check';
import { z } from 'zod';
import type { Scene } from '../access/scene';
import { changesWithin, shown, WHOLE_BODY_CHANGES } from './changes';
import { Literal } from './values';
import { jsonOf, type Draft } from './wire';

export interface Variation {
  label: string;
  apply(valid: Draft, scene: Scene): Draft;
}

const BAD_ENCODINGS = ['%', '%zz', '%C3', '%C0%AF', '%2500', '%u00e9'].map((it) => new Literal(it));

const BAD_HEADERS = [
  ['authorization', 'Bearer a.b.c'],
  ['authorization', 'Bearer é'],
  ['cookie', '=; %=%; é'],
  ['user-agent', `é${'(a; '.repeat(1500)}`],
  ['accept-encoding', ';q=x, *;q=0'],
  ['x-request-id', '%00'],
] as const;

const CONTENT_TYPES = [
  ...['', ';', 'text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data'],
  ...['application/octet-stream', 'application/json; charset=utf-16'],
];

const BROKEN_BODIES: Record<string, (json: string) => string | Uint8Array> = {
  empty: () => '',
  'cut short': (json) => json.slice(0, -1),
  doubled: (json) => json + json,
  'after a byte order mark': (json) => `\ufeff${json}`,
  'in UTF-16': (json) => Buffer.from(json, 'utf16le'),
  'in Latin-1': (json) => Buffer.from(json.replace(/}$/, ',"é":"é"}'), 'latin1'),
  'of nested lists': () => '['.repeat(40_000) + ']'.repeat(40_000),
  'of nested objects': () => `${'{"data":'.repeat(10_000)}1${'}'.repeat(10_000)}`,
  'too large': (json) => json.padEnd(110_000),
};

const withHeader = (name: string, value: string): Variation => ({
  label: `header ${name} = ${shown(value)}`,
  apply: (valid) => ({ ...valid, headers: { ...valid.headers, [name]: value } }),
});

function ofFields(route: Route, seed: number): Variation[] {
  return REQUEST_PARTS.flatMap((part) => {
    const schema = route[part];
    if (!schema) return [];
    const changes = changesWithin(z.toJSONSchema(schema, { io: 'input' }), part, seed);
    return [...changes, ...(part === 'body' ? WHOLE_BODY_CHANGES : [])].map(
      (change): Variation => ({
        label: part + change.label,
        apply: (valid, scene) => ({ ...valid, [part]: change.apply(valid[part], scene) }),
      }),
    );
  });
}

function ofAddress(route: Route): Variation[] {
  return (['params', 'query'] as const).flatMap((part) =>
    Object.keys(route[part]?.shape ?? {}).flatMap((key, index) => {
      const setting = (label: string, change: (value: unknown) => unknown): Variation => ({
        label: `${part}.${key} ${label}`,
        apply: (valid) => ({
          ...valid,
          [part]: { ...valid[part], [key]: change(valid[part][key]) },
        }),
      });
      // One decoder reads every field, so the first stands for the others.
      const encodings = index === 0 ? BAD_ENCODINGS : [];
      return [
        setting('twice', (value = '1') => [value, value]),
        ...encodings.map((bad) => setting(`= ${bad.text}`, () => bad)),
      ];
    }),
  );
}

function ofBody(): Variation[] {
  return [
    ...CONTENT_TYPES.map((type) => withHeader('content-type', type)),
    withHeader('content-encoding', 'gzip'),
    ...Object.entries(BROKEN_BODIES).map(([label, write]): Variation => ({
      label: `body ${label}`,
      apply: ({ body = {}, ...valid }) => ({ ...valid, body, file: write(jsonOf(body)) }),
    })),
  ];
}

function ofFile({ maxBytes }: Upload, seed: number): Variation[] {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const files: [string, (file: Buffer) => Uint8Array][] = [
    ['empty', () => Buffer.alloc(0)],
    ['of zeros', () => Buffer.alloc(1000)],
    ['cut to its first bytes', (file) => file.subarray(0, 12)],
    ['cut in half', (file) => file.subarray(0, file.length / 2)],
    ['doubled', (file) => Buffer.concat([file, file])],
    ['padded to the limit', (file) => Buffer.concat([file], maxBytes)],
    ['one byte too large', (file) => Buffer.concat([file], maxBytes + 1)],
    ...['PK\x03\x04', '%PDF-', '\xff\xd8\xff', 'GIF89a', 'II*\0', '\xff\xfe', 'BEGIN:VCARD\n'].map(
      (start): (typeof files)[number] => [
        `after ${shown(start)}`,
        (file) => Buffer.concat([Buffer.from(start, 'latin1'), file]),
      ],
    ),
    ...fc
      .sample(damage, { seed, numRuns: 12 })
      .map((bytes): (typeof files)[number] => [
        `damaged at ${shown(bytes)}`,
        (file) => bytes.reduce<Uint8Array>((it, [at, byte]) => it.with(at % it.length, byte), file),
      ]),
  ];
  return [
    ...CONTENT_TYPES.map((type) => withHeader('content-type', type)),
    ...files.map(([label, change]): Variation => ({
      label: `file ${label}`,
      apply: (valid) => ({ ...valid, file: change(Buffer.from(valid.file ?? 'fichier')) }),
    })),
  ];
}

/** Every variation of a route's valid request. Each departs from it in one way. */
export function variationsOf(route: Route, seed: number): Variation[] {
  return [
    ...ofFields(route, seed),
    ...ofAddress(route),
    ...BAD_HEADERS.map(([name, value]) => withHeader(name, value)),
    ...(route.body ? ofBody() : []),
    ...(route.upload ? ofFile(route.upload, seed) : []),
  ];
}
