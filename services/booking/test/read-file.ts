import type { ImportKind, ImportOptions } from '@belle-heure/contracts';
import { readImportFile } from '../src/imports/reading/read-import-file';

const NOW = new Date('2027-03-01T07:00:00Z');

/** A file's layout, its rows, and their values alone, as read on 1 March 2027. */
export async function readFile(
  kind: ImportKind,
  content: string | Uint8Array,
  { timeZone = 'Europe/Paris', ...options }: Partial<ImportOptions> & { timeZone?: string } = {},
) {
  const file = await readImportFile(Buffer.from(content), { kind, ...options }, timeZone, NOW);
  const rows = [];
  for await (const row of file.rows()) rows.push(row);
  const values = rows.map(({ line, cells, mergedLines, ...value }) => value);
  return { ...file.layout, rows, values };
}

/** The first row of a file with these headings and cells. */
export async function readRow(kind: ImportKind, cells: Record<string, string>, options = {}) {
  const line = (texts: string[]) =>
    texts.map((text) => `"${text.replaceAll('"', '""')}"`).join(';');
  const content = `${line(Object.keys(cells))}\n${line(Object.values(cells))}`;
  return (await readFile(kind, content, options)).rows[0];
}
