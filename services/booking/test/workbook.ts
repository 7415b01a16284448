import { strToU8, zipSync } from 'fflate';

/** A text, a number, a number in one of `STYLES`, or a cell's own XML. */
export type TestCell = string | number | null | [number, keyof typeof STYLES] | { xml: string };

const STYLES = { date: 1, time: 2, dateTime: 3, euros: 4, hours: 5 };
const FORMATS = `<styleSheet><numFmts>
  <numFmt numFmtId="164" formatCode="dd/mm/yyyy\\ hh:mm"/>
  <numFmt numFmtId="165" formatCode="#,##0.00\\ &quot;euros&quot;;[Red]0"/>
  <numFmt numFmtId="166" formatCode="[h]:mm"/>
  </numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs>${[0, 14, 20, 164, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>
  </styleSheet>`;
const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** An xlsx file with these sheets. `parts` replaces or adds files of the zip. */
export function workbook(
  sheets: Record<string, TestCell[][]>,
  { from1904 = false, inline = false, hidden = '', parts = {} } = {},
): Buffer {
  const texts: string[] = [];
  function cell(value: TestCell, at: string) {
    if (value === null) return '';
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    if (Array.isArray(value)) return `<c r="${at}" s="${STYLES[value[1]]}"><v>${value[0]}</v></c>`;
    if (typeof value === 'object') return value.xml;
    if (inline) return `<c r="${at}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
    return `<c r="${at}" t="s"><v>${texts.push(`<si><t>${escaped(value)}</t></si>`) - 1}</v></c>`;
  }
  const row = (cells: TestCell[], index: number) =>
    `<row r="${index + 1}">${cells
      .map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${index + 1}`))
      .join('')}</row>`;

  const names = Object.keys(sheets);
  const files: Record<string, string | Uint8Array> = {
    'xl/styles.xml': FORMATS,
    'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><workbookPr date1904="${Number(from1904)}"/><sheets>${names
      .map(
        (name, n) =>
          `<sheet name="${name}" state="${name === hidden ? 'hidden' : 'visible'}" r:id="s${n}"/>`,
      )
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names
      .map(
        (_, n) =>
          `<Relationship Id="s${n}" Type="${TYPES}/worksheet" Target="worksheets/sheet${n + 1}.xml"/>`,
      )
      .join('')}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, n) => {
    files[`xl/worksheets/sheet${n + 1}.xml`] =
      `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`;
  });
  files['xl/sharedStrings.xml'] = `<sst>${texts.join('')}</sst>`;
  return zip({ ...files, ...parts });
}

export function zip(files: Record<string, string | Uint8Array>): Buffer {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

/** Makes a zip's directory declare another unpacked size for one of its files. */
export function declaring(size: number, path: string, archive: Buffer): Buffer {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(size, copy.lastIndexOf(path) - 22);
  return copy;
}
