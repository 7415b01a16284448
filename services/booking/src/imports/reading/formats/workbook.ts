import { posix } from 'node:path';
import { fileTooLarge } from '../file-refusals';
import { numberKindOf, type NumberKind } from './sheet-numbers';
import { tidyCell } from './table';
import { visitXml } from './walk-xml';
import type { Part } from './zip-parts';

export const WORKBOOK_PATH = 'xl/workbook.xml';

/** The texts are the one part that is held in memory. */
const MAX_TEXTS_BYTES = 32 * 1024 * 1024;
const MAX_INDEX_BYTES = 8 * 1024 * 1024;

export interface Sheet {
  name: string;
  hidden: boolean;
  part: Part;
}

export interface Workbook {
  sheets: Sheet[];
  texts: string[];
  /** By style. */
  numberKinds: NumberKind[];
  from1904: boolean;
}

/** Excel spells a control character `_x000D_`. */
export function sheetText(text: string): string {
  return tidyCell(
    text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))),
  );
}

function within(maxBytes: number, part: Part | undefined): Part | undefined {
  if (!part || part.size <= maxBytes) return part;
  throw fileTooLarge(
    'Une fois décompressés, les textes ou les styles de ce classeur sont trop lourds.',
  );
}

async function readTexts(part: Part | undefined): Promise<string[]> {
  const texts: string[] = [];
  let runs = '';
  let phonetic = false;
  await visitXml(within(MAX_TEXTS_BYTES, part), {
    open(name) {
      if (name === 'rPh') phonetic = true;
    },
    close(name, text) {
      if (name === 'rPh') phonetic = false;
      if (name === 't' && !phonetic) runs += text;
      if (name !== 'si') return;
      texts.push(sheetText(runs));
      runs = '';
    },
  });
  return texts;
}

async function readNumberKinds(part: Part | undefined): Promise<NumberKind[]> {
  const custom = new Map<string, NumberKind>();
  const kinds: NumberKind[] = [];
  let inCellStyles = false;
  await visitXml(within(MAX_INDEX_BYTES, part), {
    open(name, { numFmtId = '0', formatCode }) {
      if (name === 'numFmt') custom.set(numFmtId, numberKindOf(Number(numFmtId), formatCode));
      if (name === 'cellXfs') inCellStyles = true;
      if (name !== 'xf' || !inCellStyles) return;
      kinds.push(custom.get(numFmtId) ?? numberKindOf(Number(numFmtId)));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  });
  return kinds;
}

export async function readWorkbook(parts: Map<string, Part>): Promise<Workbook> {
  const links = new Map<string, { type: string; part: Part | undefined }>();
  await visitXml(within(MAX_INDEX_BYTES, parts.get('xl/_rels/workbook.xml.rels')), {
    open(_name, { Id = '', Type = '', Target = '' }) {
      const part = parts.get(posix.resolve('/xl', Target).slice(1).toLowerCase());
      links.set(Id, { type: posix.basename(Type), part });
    },
  });
  const linked = (wanted: string): Part | undefined =>
    [...links.values()].find(({ type }) => type === wanted)?.part;

  const sheets = new Map<Part, Sheet>();
  let from1904 = false;
  await visitXml(within(MAX_INDEX_BYTES, parts.get(WORKBOOK_PATH)), {
    open(tag, { name = '', state = 'visible', date1904 = '', ...others }) {
      if (tag === 'workbookPr') from1904 ||= ['1', 'true'].includes(date1904);
      if (tag !== 'sheet') return;
      const [, id = ''] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
      const { type, part } = links.get(id) ?? {};
      if (type !== 'worksheet' || !part) return;
      sheets.set(part, { name: tidyCell(name).slice(0, 100), hidden: state !== 'visible', part });
    },
  });
  return {
    sheets: [...sheets.values()],
    texts: await readTexts(linked('sharedStrings') ?? parts.get('xl/sharedstrings.xml')),
    numberKinds: await readNumberKinds(linked('styles') ?? parts.get('xl/styles.xml')),
    from1904,
  };
}
