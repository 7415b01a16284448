import { MAX_IMPORT_COLUMNS, type ImportLayout } from '@belle-heure/contracts';
import { fileTooLarge } from '../file-refusals';

export interface TableRow {
  line: number;
  /** Trimmed. At least one is not empty. */
  cells: string[];
}

/** A file of any format, as rows of text. */
export interface Table extends Pick<ImportLayout, 'format' | 'sheets' | 'sheet'> {
  /** Each call starts again from the top. */
  rows(): AsyncIterable<TableRow>;
}

/** How many of a row's cells are headings that we know. */
export type HeadingScore = (cells: string[]) => number;

/** Titles, empty rows aside, may push the headings this far down. */
export const TOP_ROWS = 30;

// Control characters, halves of surrogate pairs, and the invisible marks that come with pasted text.
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\ufeff]/gu;
const PLAIN = /^[ -~]*$/;

export function tidyCell(text: string): string {
  if (PLAIN.test(text)) return text.trim();
  return text.replace(UNPRINTABLE, '').replace(/\r\n?/g, '\n').normalize('NFC').trim();
}

export function requireColumnWithinLimit(index: number, line: number): void {
  if (index < MAX_IMPORT_COLUMNS) return;
  throw fileTooLarge(
    `La ligne ${line} a plus de ${MAX_IMPORT_COLUMNS} colonnes.`,
    'Supprimez celles qui sont inutiles.',
  );
}

export async function topOf(rows: AsyncIterable<TableRow>): Promise<TableRow[]> {
  const top: TableRow[] = [];
  for await (const row of rows) if (top.push(row) === TOP_ROWS) break;
  return top;
}

export function bestScore(rows: string[][], score: HeadingScore): number {
  return Math.max(0, ...rows.map(score));
}
