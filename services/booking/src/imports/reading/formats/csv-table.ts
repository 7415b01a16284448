import { MAX_IMPORT_COLUMNS } from '@belle-heure/contracts';
import { unguardCell } from '@belle-heure/service-kit';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { fileTooLarge, unreadableFile } from '../file-refusals';
import { giveWay } from '../give-way';
import { startOf, type Text } from './decode-text';
import {
  bestScore,
  requireColumnWithinLimit,
  tidyCell,
  TOP_ROWS,
  type HeadingScore,
  type Table,
  type TableRow,
} from './table';

const SEPARATORS = [';', '\t', ',', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*[\r\n]/i;
const SAMPLE_LENGTH = 16_384;
const MAX_ROW_LENGTH = 200_000;
/** A sheet's height: Excel sometimes saves every one of its empty rows. */
const MAX_LINES = 1_048_576;

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
};

/** The one that reveals known headings, or else that cuts the most rows to one same width. */
function separatorOf(sample: string, score: HeadingScore): string {
  const declared = SEPARATOR_LINE.exec(sample)?.[1];
  if (declared && declared !== '"') return declared;
  const trials = SEPARATORS.map((delimiter) => {
    const options = { ...LENIENT, delimiter, to: TOP_ROWS, skip_records_with_error: true };
    const rows: string[][] = parseWhole(sample, options);
    const widths = rows.map(({ length }) => length).filter((width) => width > 1);
    const regular = Math.max(0, ...widths.map((a) => widths.filter((b) => a === b).length));
    const known = bestScore(rows, score);
    const width = Math.max(0, ...rows.filter((row) => score(row) === known).map((r) => r.length));
    return { delimiter, known, fit: known > 0 ? width : regular };
  });
  return trials.sort((a, b) => b.known - a.known || b.fit - a.fit)[0]?.delimiter ?? ';';
}

function unclosedQuote(line: number): Error {
  return unreadableFile(
    `Un guillemet (") s’ouvre vers la ligne ${line} et ne se referme pas. Corrigez cette ligne, puis réessayez.`,
  );
}

async function* rowsOf(text: Text, delimiter: string, ltrim: boolean): AsyncGenerator<TableRow> {
  const parsed: TableRow[] = [];
  let line = 0;
  let pending = 0;
  const parser = parse({
    ...LENIENT,
    delimiter,
    ltrim,
    on_record(cells: string[], { records, empty_lines }) {
      line = records + empty_lines;
      pending = 0;
      parsed.push({ line, cells });
      return null;
    },
  });
  // Errors come back through the callbacks below.
  parser.on('error', () => undefined);

  async function* after(step: (done: (error?: Error | null) => void) => void) {
    const error = await new Promise<Error | null | undefined>(step);
    if (error) throw error instanceof CsvError ? unclosedQuote(line + 1) : error;
    for (const row of parsed.splice(0)) {
      // Excel may end each row with thousands of empty cells.
      const last = row.cells.findLastIndex((cell) => cell.trim() !== '');
      requireColumnWithinLimit(last, row.line);
      const cells = row.cells
        .slice(0, MAX_IMPORT_COLUMNS)
        .map((cell) => unguardCell(tidyCell(cell)));
      if (cells.some(Boolean)) yield { line: row.line, cells };
    }
    await giveWay();
  }

  for (const chunk of text()) {
    pending += chunk.length;
    yield* after((done) => parser.write(chunk, done));
    if (line > MAX_LINES) throw fileTooLarge('Ce fichier a plus d’un million de lignes.');
    if (pending > MAX_ROW_LENGTH) {
      const remedy = 'Vérifiez qu’aucun guillemet (") n’y reste ouvert.';
      throw fileTooLarge(`La ligne ${line + 1} dépasse 200 000 caractères.`, remedy);
    }
  }
  yield* after((done) => parser.end(done));
}

export function csvTable(text: Text, score: HeadingScore): Table {
  const sample = startOf(text, SAMPLE_LENGTH);
  const separator = separatorOf(sample, score);
  // `a, "b, c"`. Trimming is asked for only then, since it makes the parser stricter about quotes.
  const spacedQuotes = sample.split('\n', 2)[0]?.includes(`${separator} `) ?? false;
  const ltrim = spacedQuotes || sample.includes(`${separator} "`);
  return { format: 'csv', sheets: [], sheet: null, rows: () => rowsOf(text, separator, ltrim) };
}
