import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { text } from 'node:stream/consumers';
import { csvList, csvStream, splitCsvList, unguardCell } from './csv';

const SEEDED = { seed: 2027, numRuns: 200 };
const textOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces) });

it('reads back any list that it wrote in a cell', () => {
  const value = textOf('a', ' ', '|', '\\', ';', '💇').filter(
    (it) => it !== '' && it === it.trim(),
  );
  fc.assert(
    fc.property(fc.array(value), (values) => {
      expect(splitCsvList(csvList(values))).toEqual(values);
    }),
    SEEDED,
  );
});

it('writes no cell as a formula, and reads each back as it was', async () => {
  const cells = fc.array(textOf('a', "'", '=', '+', '-', '@', '"', ';', '\n', '＝'));
  await fc.assert(
    fc.asyncProperty(cells, async (written) => {
      const file = await text(csvStream({ N: () => 1, Texte: (cell: string) => cell }, written));
      const read = parse(file, { bom: true, delimiter: ';', from: 2 }).map((row) => row[1]);
      expect(read.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
      expect(read.map(unguardCell)).toEqual(written);
    }),
    SEEDED,
  );
});
