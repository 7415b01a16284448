import { IMPORT_KINDS, importRowSchema, type ImportKind } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { readFile } from '../../../../test/read-file';
import { workbook, zip } from '../../../../test/workbook';

const SEEDED = { seed: 2027, numRuns: 200 };
const HEADINGS = ['Date', 'Heure', 'Client', 'Prestation', 'Durée', 'Prix', 'Points'];
const kinds = fc.constantFrom(...IMPORT_KINDS);
const textOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces) });

/** Rows of the contract that can be stored, or a refusal of ours. */
async function expectReadOrRefused(kind: ImportKind, file: string | Uint8Array) {
  const { rows } = await readFile(kind, file).catch((error: unknown) => {
    if (error instanceof ApiError && error.status < 500) return { rows: [] };
    throw error;
  });
  for (const row of rows) importRowSchema.parse(row);
  expect(JSON.stringify(rows)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
}

// Damage to a zip's bytes stops at its checksum, so the XML inside is changed here.
it('reads or refuses a workbook, whatever its attributes and values hold', async () => {
  const sound = workbook({
    Feuille: [HEADINGS, [[46_480, 'date'], [0.5, 'time'], 'Zoé', 'Coupe', [0.02, 'hours'], 28, 3]],
  });
  const parts = Object.entries(unzipSync(sound)).map(([path, xml]) => [path, strFromU8(xml)]);
  const values = fc.constantFrom(
    ...['', '0', '-1', '0.5', '109573', '1e21', '1e999', 'NaN', 'length', '__proto__', 'ZZZ9'],
    ...['s', 'd', 'b', 'e', '_x0000_', '_xD83D_', '&#0;', '&a;', '<c>', '../..', '[h]', '"'],
  );
  const SPOT = /(?<==")[^"]*|(?<=<[vt]>)[^<]*/g;
  const spots = parts.flatMap(([, xml]) => xml.match(SPOT)).length;
  const edits = fc.array(fc.tuple(fc.nat(spots - 1), values), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(kinds, edits, (kind, changes) => {
      const changed = new Map(changes);
      let spot = 0;
      const edited = parts.map(([path, xml]) => [
        path,
        xml.replace(SPOT, (old) => changed.get(spot++) ?? old),
      ]);
      return expectReadOrRefused(kind, zip(Object.fromEntries(edited)));
    }),
    SEEDED,
  );
});

it('reads or refuses any address book', async () => {
  const line = fc.tuple(
    fc.constantFrom('N', 'FN', 'a.TEL', 'EMAIL', 'BDAY', 'ADR', 'NOTE', 'BEGIN', ' ', ''),
    fc.constantFrom(':', ';ENCODING=QUOTED-PRINTABLE:', ';TYPE="a:', ';'),
    textOf('Zoé', ';', '\\', '\\n', '=', '=00', '=ED=A0=BD', '=C3', '--', '0229', '9999', '@', ':'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(line), (lines) => {
      const card = lines.map((pieces) => pieces.join('')).join('\r\n');
      return expectReadOrRefused('clients', `BEGIN:VCARD\r\nFN:Zoé\r\n${card}`);
    }),
    SEEDED,
  );
});

it('reads or refuses any text file, however its quotes and separators fall', async () => {
  const text = textOf(...HEADINGS, ';', ',', '\t', '"', '\n', '\r', 'sep=', '1', '\0', '\ufeff');
  await fc.assert(
    fc.asyncProperty(kinds, text, text, (kind, above, below) =>
      expectReadOrRefused(kind, `${above}${HEADINGS.join(';')}\n03/04/2027;10:00;Zoé;${below}`),
    ),
    SEEDED,
  );
});
