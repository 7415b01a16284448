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

/** Several values in one cell: `Coupe | Brushing`. */
export function csvList(values: readonly (string | number)[]): string {
  return values.map((value) => String(value).replace(/[|\\]/g, '\\$&')).join(' | ');
}

/** Undoes `csvList`. A line break separates values too. */
export function splitCsvList(cell: string): string[] {
  const values = cell.match(/(?:\\[|\\]|[^|\n])+/g) ?? [];
  return values.map((value) => value.trim().replace(/\\([|\\])/g, '$1')).filter(Boolean);
}

/** An apostrophe keeps a formula a text. A text that already looks so gets one more. */
const GUARDED = /^'+[=+\-@\uff1d\uff0b\uff0d\uff20]/;

/** Undoes the guard of `csvStream`, and the `="0612"` with which others keep a leading zero. */
export function unguardCell(cell: string): string {
  return GUARDED.test(cell) ? cell.slice(1) : (/^="([^"]*)"$/.exec(cell)?.[1]?.trim() ?? cell);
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
    cast: {
      string: (text) => (GUARDED.test(text) ? `'${text}` : text),
      boolean: (yes) => (yes ? 'Oui' : 'Non'),
      number: (n) => String(n).replace('.', ','),
    },
  });
  // A failure destroys `file`, which is how its reader learns of it.
  return pipeline(rows, file, () => undefined);
}
