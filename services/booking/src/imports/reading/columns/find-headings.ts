import type { ImportKind } from '@belle-heure/contracts';
import type { HeadingScore, TableRow } from '../formats/table';
import { FIELD_OF_HEADING } from './headings';

/** An e-mail address, a phone, a date or a number: something that no heading looks like. */
const DATA = /^\S+@\S+$|^[+(]?\d[\d\s()./:,h€-]*$/;

const filled = (cells: string[]): number => cells.filter(Boolean).length;
const holdsData = (cells: string[]): boolean =>
  cells.some((cell) => cell.length < 100 && DATA.test(cell));

export function headingScore(kind: ImportKind): HeadingScore {
  return (cells) => new Set(cells.slice(0, 250).map(FIELD_OF_HEADING[kind]).filter(Boolean)).size;
}

/**
 * The row of headings among a file's first rows, under any titles. For a file that has none, the
 * cells are empty and the line is the one before its first row.
 */
export function findHeadings(top: TableRow[], score: HeadingScore): TableRow {
  const widest = Math.max(0, ...top.map(({ cells }) => filled(cells)));
  const isWide = ({ cells }: TableRow): boolean => filled(cells) > widest / 2;
  const [best] = top
    .map((row) => ({ row, known: score(row.cells) }))
    .filter(({ row, known }) => known > 1 || (known === 1 && isWide(row) && !holdsData(row.cells)))
    .sort((a, b) => b.known - a.known);
  if (best) return best.row;

  const first = top.find(isWide);
  if (first && widest > 1 && !holdsData(first.cells)) return first;
  const start = top.find(({ cells }) => filled(cells) > 1) ?? top[0];
  return { line: (start?.line ?? 1) - 1, cells: [] };
}
