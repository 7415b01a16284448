import { wallTimeIn } from '@belle-heure/locale';
import { stringify } from 'csv-stringify';
import { pipeline, type Readable } from 'node:stream';

type Cell = string | number | boolean | null | undefined;

/** By heading. */
export type CsvColumns<Item> = Record<string, (item: Item) => Cell>;

/** `34,90`, which French Excel reads as a number. */
export function csvEuros(cents: number): string {
  return (cents / 100).toFixed(2).replace('.', ',');
}

/** `03/04/2027` */
export function csvDay(date: string): string {
  return date.split('-').reverse().join('/');
}

/** `03/04/2027 10:00` */
export function csvInstant(instant: Date | string, timeZone: string): string {
  const { date, time } = wallTimeIn(instant, timeZone);
  return `${csvDay(date)} ${time}`;
}

/** A file as French Excel opens it, in which a text that looks like a formula stays a text. */
export function csvStream<Item>(
  columns: CsvColumns<Item>,
  items: AsyncIterable<Item> | Iterable<Item>,
): Readable {
  async function* rows(): AsyncGenerator<Cell[]> {
    yield Object.keys(columns);
    const cells = Object.values(columns);
    for await (const item of items) yield cells.map((cell) => cell(item));
  }
  const file = stringify({
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: (yes) => (yes ? 'Oui' : 'Non'), number: (n) => String(n).replace('.', ',') },
  });
  // A failure destroys `file`, which is how its reader learns of it.
  return pipeline(rows, file, () => undefined);
}
