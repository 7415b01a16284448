import {
  MAX_IMPORT_ROWS,
  type ImportField,
  type ImportLayout,
  type ImportMapping,
  type ImportOptions,
} from '@belle-heure/contracts';
import { findHeadings, headingScore } from './columns/find-headings';
import { guessMapping, missingColumns, parseMapping } from './columns/mapping';
import { emptyFile, fileTooLarge } from './file-refusals';
import { topOf, type Table, type TableRow } from './formats/table';
import { giveWay } from './give-way';
import { Habits } from './habits';
import { replayable } from './replayable';
import { cutTo, oneLine, type Reading } from './rows/row-reader';

const EXAMPLES = 3;
/** A workbook can repeat one long text in every cell at almost no cost to its own size. */
const MAX_CHARACTERS = 50_000_000;

export interface Survey {
  layout: Omit<ImportLayout, 'counts'>;
  reading: Omit<Reading, 'timeZone' | 'today'>;
  /** The rows under the headings, without those that repeat them at the top of a page. */
  body(): AsyncIterable<TableRow>;
}

/** A mobile comes before a landline, since reminders go by SMS. */
function columnsByField(mapping: ImportMapping, headings: string[]): Map<ImportField, number[]> {
  const columns = new Map<ImportField, number[]>();
  mapping.forEach((field, at) => field && columns.set(field, [...(columns.get(field) ?? []), at]));
  const mobile = (at: number): number => Number(/port|mob|gsm|cell/i.test(headings[at] ?? ''));
  columns.get('phone')?.sort((a, b) => mobile(b) - mobile(a));
  return columns;
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

/** A first look at a whole table: its limits, its columns, and how it writes dates and names. */
export async function surveyTable(table: Table, options: ImportOptions): Promise<Survey> {
  const { kind } = options;
  const top = await topOf(table.rows());
  // An empty sheet that was asked for by name still lets its reader choose another.
  if (top.length === 0 && !options.sheet) throw emptyFile();
  const header = findHeadings(top, headingScore(kind));
  const headings = header.cells;
  const mapping = options.mapping
    ? parseMapping(kind, options.mapping)
    : guessMapping(kind, headings);
  const columns = columnsByField(mapping, headings);

  const body = replayable(async function* () {
    for await (const row of table.rows()) {
      const repeated =
        headings.length > 1 && headings.every((text, at) => (row.cells[at] ?? '') === text);
      if (row.line > header.line && !repeated) yield row;
      const turn = giveWay();
      if (turn) await turn;
    }
  });

  const habits = new Habits(columns, headings);
  const examples = headings.slice(0, headings.findLastIndex(Boolean) + 1).map((): string[] => []);
  let count = 0;
  let characters = 0;
  for await (const row of body()) {
    if (++count > MAX_IMPORT_ROWS) {
      throw fileTooLarge(`Ce fichier a plus de ${MAX_IMPORT_ROWS.toLocaleString('fr-FR')} lignes.`);
    }
    habits.watch(row);
    row.cells.forEach((cell, at) => {
      characters += cell.length;
      if (cell && (examples[at] ??= []).length < EXAMPLES)
        examples[at].push(oneLine(cutTo(80, cell)));
    });
    if (characters > MAX_CHARACTERS) throw fileTooLarge('Ce fichier contient trop de texte.');
  }

  const [dateOrder, dateNotices] = habits.dateOrder(options);
  const [nameOrder, nameNotices] = habits.nameOrder(options);
  const layout = {
    format: table.format,
    sheets: table.sheets,
    sheet: table.sheet,
    columns: Array.from(examples, (values: string[] | undefined, at) => ({
      header: oneLine(cutTo(200, headings[at] ?? '')) || `Colonne ${columnName(at)}`,
      field: mapping[at] ?? null,
      examples: values ?? [],
    })),
    missing: missingColumns(kind, mapping.slice(0, examples.length)),
    dateOrder,
    nameOrder: habits.splitsNames ? nameOrder : null,
    notices: [...dateNotices, ...nameNotices],
  };
  return { layout, reading: { kind, headings, columns, dateOrder, nameOrder }, body };
}
