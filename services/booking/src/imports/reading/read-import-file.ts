import type {
  ImportedAppointment,
  ImportedValues,
  ImportKind,
  ImportLayout,
  ImportOptions,
  ImportRow,
  ImportWarning,
} from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { headingScore } from './columns/find-headings';
import { openTable } from './formats/open-table';
import { Overlaps } from './overlaps';
import { Repeats } from './repeats';
import { replayable } from './replayable';
import { Rejection, RowReader, type Reading } from './rows/row-reader';
import { ROW_RULES, type RowRules } from './rows/row-rules';
import { surveyTable, type Survey } from './survey-table';

export interface ImportFile<Kind extends ImportKind> {
  layout: ImportLayout;
  /** In the file's order, without those merged into another. Each call starts again. */
  rows(): AsyncIterable<ImportRow<Kind>>;
}

type Outcome<Value> = { value: Value; warnings: ImportWarning[] } | string;

const SHIFTED =
  'Cette ligne a plus de colonnes que l’en-tête : une valeur contient sans doute le séparateur, sans être entre guillemets.';

/** Gives a row's value, or the reason why it has none. */
function interpreter<Value>(
  rules: RowRules<Value>,
  reading: Reading,
  { format, missing }: Survey['layout'],
): (cells: string[]) => Outcome<Value> {
  const width =
    format === 'csv' && reading.headings.length > 0 ? reading.headings.length : Infinity;
  return (cells) => {
    if (missing) return missing;
    if (cells.findLastIndex(Boolean) >= width) return SHIFTED;
    const row = new RowReader(reading, cells);
    try {
      return { value: rules.read(row), warnings: row.warnings };
    } catch (error) {
      if (error instanceof Rejection) return error.message;
      throw error;
    }
  };
}

/**
 * Goes through a whole file, so that whatever makes it unusable is refused here, with an
 * `ApiError`, and never while its rows are being stored. The same input gives the same rows.
 * `now` rules out a birthday in the future, and gives a two-digit year its century.
 */
export async function readImportFile<Kind extends ImportKind>(
  bytes: Uint8Array,
  options: ImportOptions & { kind: Kind },
  timeZone: string,
  now: Date,
): Promise<ImportFile<Kind>> {
  const kind: Kind = options.kind;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const survey = await surveyTable(await openTable(buffer, options, headingScore(kind)), options);
  const rules: RowRules<ImportedValues[Kind]> = ROW_RULES[kind];
  const reading = { ...survey.reading, timeZone, today: wallTimeIn(now, timeZone).date };
  const interpret = interpreter(rules, reading, survey.layout);
  const outcomes = replayable(async function* () {
    for await (const { line, cells } of survey.body())
      yield { line, cells, outcome: interpret(cells) };
  });

  const repeats = new Repeats(rules);
  const agenda = new Overlaps();
  const warned = new Set<number>();
  const counts = { rows: 0, accepted: 0, merged: 0, rejected: 0 };
  for await (const { line, outcome } of outcomes()) {
    counts.rows += 1;
    if (typeof outcome === 'string') {
      counts.rejected += 1;
      continue;
    }
    const first = repeats.file(line, outcome.value, outcome.warnings);
    counts[first === line ? 'accepted' : 'merged'] += 1;
    if (outcome.warnings.length > 0) warned.add(first);
    if (first === line && kind === 'appointments')
      agenda.add(line, outcome.value as ImportedAppointment);
  }
  const overlaps = await agenda.find();
  for (const line of overlaps.keys()) warned.add(line);
  const { byFirstLine, mergedLines } = repeats;

  async function* rows(): AsyncGenerator<ImportRow<Kind>> {
    for await (const { line, cells, outcome } of outcomes()) {
      if (mergedLines.has(line)) continue;
      if (typeof outcome === 'string') {
        yield { line, rejection: outcome, warnings: [], cells };
        continue;
      }
      const repeat = byFirstLine.get(line);
      const value = repeat ? rules.merge(outcome.value, repeat.value) : outcome.value;
      const warnings = [...outcome.warnings, ...(repeat?.warnings ?? [])];
      const other = overlaps.get(line);
      if (other) {
        const message = `Ce rendez-vous chevauche celui de la ligne ${other}. Les deux sont gardés.`;
        warnings.push({ field: null, message });
      }
      const flag: object = other ? { overlaps: true } : {};
      const row = { line, rejection: null, warnings, mergedLines: repeat?.lines ?? [], cells };
      yield Object.assign(row, value, flag);
    }
  }

  return { layout: { ...survey.layout, counts: { ...counts, withWarnings: warned.size } }, rows };
}
