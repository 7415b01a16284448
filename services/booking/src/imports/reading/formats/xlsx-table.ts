import { foldText } from '@belle-heure/locale';
import { emptyFile, sheetNotFound, unreadableFile } from '../file-refusals';
import { numberText } from './sheet-numbers';
import {
  bestScore,
  requireColumnWithinLimit,
  topOf,
  type HeadingScore,
  type Table,
  type TableRow,
} from './table';
import { walkXml, type XmlVisitor } from './walk-xml';
import { readWorkbook, sheetText, type Sheet, type Workbook } from './workbook';
import type { Part } from './zip-parts';

const MAX_SHEETS_TRIED = 30;
const MAX_ROW_LENGTH = 200_000;

export interface SheetWish {
  name: string | undefined;
  /** What a sheet of the wanted kind is likely to be called. */
  likelyName: string;
  score: HeadingScore;
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? 'A';
  return [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellText(
  book: Workbook,
  { t = 'n', s = '0' }: Record<string, string>,
  value: string,
): string {
  if (value === '') return '';
  if (t === 's') return book.texts[Number(value)] ?? '';
  if (t === 'b') return value === '1' ? 'Oui' : 'Non';
  // A sheet's times are on the wall, even when it spells them with a Z.
  if (t === 'd') return sheetText(value).replace(/(T00:00:00(\.0+)?)?Z?$/, '');
  if (t !== 'n') return sheetText(value);
  return sheetText(numberText(value, book.numberKinds[Number(s)] ?? 'number', book.from1904));
}

function rowsOf(book: Workbook, { part }: Sheet): AsyncGenerator<TableRow> {
  const gathered: TableRow[] = [];
  let row: TableRow = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  let value = '';
  let length = 0;
  const visitor: XmlVisitor = {
    open(name, attributes) {
      if (name === 'row') {
        const line = /^\d{1,7}$/.test(attributes.r ?? '') ? Number(attributes.r) : 0;
        row = { line: Math.max(line, row.line + 1), cells: [] };
        column = -1;
        length = 0;
      } else if (name === 'c') {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        value = '';
      }
    },
    close(name, text) {
      if (name === 'v' || name === 't') value += text;
      else if (name === 'row' && row.cells.length > 0) gathered.push(row);
      if (name !== 'c') return;
      const shown = cellText(book, cell, value);
      if (shown === '') return;
      if ((length += shown.length) > MAX_ROW_LENGTH) {
        throw unreadableFile(`La ligne ${row.line} dépasse 200 000 caractères. Raccourcissez-la.`);
      }
      requireColumnWithinLimit(column, row.line);
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = shown;
    },
  };
  return walkXml(part, visitor, gathered);
}

/** The visible sheet whose headings and name fit best, or the first of those that tie. */
async function likeliestSheet(book: Workbook, wish: SheetWish): Promise<Sheet> {
  let best: { sheet: Sheet; score: number } | undefined;
  for (const sheet of book.sheets.filter(({ hidden }) => !hidden).slice(0, MAX_SHEETS_TRIED)) {
    const top = (await topOf(rowsOf(book, sheet))).map(({ cells }) => cells);
    const named = foldText(sheet.name).includes(foldText(wish.likelyName).replace(/s$/, ''));
    const score = top.length < 2 ? -1 : bestScore(top, wish.score) + (named ? 3 : 0);
    if (top.length > 0 && (!best || score > best.score)) best = { sheet, score };
  }
  if (!best) throw emptyFile();
  return best.sheet;
}

export async function xlsxTable(parts: Map<string, Part>, wish: SheetWish): Promise<Table> {
  const book = await readWorkbook(parts);
  const sheet = wish.name
    ? book.sheets.find(({ name }) => name === wish.name)
    : await likeliestSheet(book, wish);
  if (!sheet) throw sheetNotFound();
  const sheets = book.sheets.map(({ name }) => name);
  return { format: 'xlsx', sheets, sheet: sheet.name, rows: () => rowsOf(book, sheet) };
}
