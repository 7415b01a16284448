import { eventSchemas } from '@belle-heure/contracts';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { comparePromises } from '../compare/compare-promises';
import { jsonSchemaOf } from '../describe/json-schema';
import { schemaNames } from '../describe/schema-names';
import { printJson } from './print-json';
import { check, record, recordedIn } from './review';
import { shareSchemas } from './shared-schemas';

const NAME = 'booking.staff.changed';
const event = eventSchemas[NAME];
const names = schemaNames();
let folder: string;

function interfacesWith(schema: z.ZodType, known = names) {
  const document = shareSchemas({ both: { [NAME]: jsonSchemaOf(schema) } } as object, known);
  return [{ file: 'events.json', text: printJson(document, 80), compare: comparePromises }];
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'belle-heure-interfaces-'));
  writeFileSync(join(folder, 'events.json'), interfacesWith(event)[0]!.text);
});

afterEach(() => rmSync(folder, { recursive: true }));

describe('an addition', () => {
  const added = interfacesWith(event.extend({ reason: z.string().optional() }));

  it('fails the check until it is recorded, and is guarded from then on', () => {
    expect(() => check(folder, added)).toThrow('changes to record in events.json');
    expect(record(folder, added)).toEqual(['events.json']);
    expect(() => check(folder, added)).not.toThrow();
    expect(() => check(folder, interfacesWith(event))).toThrow(`${NAME}.reason: was removed`);
  });
});

describe('a break', () => {
  const broken = interfacesWith(event.omit({ version: true }));
  const line = `events.json: ${NAME}.version: was removed`;

  it.each([undefined, ' '])('is not recorded when the reason is %p', (reason) => {
    expect(() => record(folder, broken, reason)).toThrow(line);
    expect(() => check(folder, broken)).toThrow(line);
  });

  it('is not hidden by deleting or spoiling the file', () => {
    writeFileSync(join(folder, 'events.json'), '<<<<<<< HEAD');
    expect(() => record(folder, broken)).toThrow('missing or unreadable');
    rmSync(join(folder, 'events.json'));
    expect(() => record(folder, broken)).toThrow('missing or unreadable');
  });

  it('is listed with its reason when it is recorded on purpose', () => {
    record(folder, broken, 'Nobody reads it');
    expect(() => check(folder, broken)).not.toThrow();
    expect(recordedIn(folder)('breaks.md')).toBe(`## Nobody reads it\n\n- \`${line}\`\n\n`);
  });
});

it('takes no renaming of a shared schema for a break', () => {
  expect(recordedIn(folder)('events.json')).toContain('#/components/schemas/Id');
  expect(record(folder, interfacesWith(event, { Key: names.Id! }))).toEqual(['events.json']);
});
