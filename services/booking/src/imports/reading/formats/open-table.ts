import { IMPORT_KIND_LABELS, type ImportOptions } from '@belle-heure/contracts';
import { SAVE_AGAIN, unsupportedFile } from '../file-refusals';
import { csvTable } from './csv-table';
import { decodeText, startOf } from './decode-text';
import type { HeadingScore, Table } from './table';
import { vcardTable } from './vcard-table';
import { WORKBOOK_PATH } from './workbook';
import { xlsxTable } from './xlsx-table';
import { openZip } from './zip-parts';

const ASK_FOR_A_TABLE =
  'Demandez à votre ancien logiciel un export au format Excel (.xlsx) ou CSV.';
const NOT_A_TABLE = `Ce fichier n’est ni un tableau ni un carnet d’adresses. ${ASK_FOR_A_TABLE}`;

/** By their first bytes. */
const BINARY_FORMATS: [RegExp, string][] = [
  [
    /^d0cf11e0/,
    `Ce classeur est à l’ancien format .xls, ou protégé par un mot de passe. ${SAVE_AGAIN}`,
  ],
  [/^25504446/, `Un PDF ne peut pas être importé. ${ASK_FOR_A_TABLE}`],
  [
    /^(89504e47|ffd8ff|47494638|.{8}66747970)/,
    `Une image ne peut pas être importée. ${ASK_FOR_A_TABLE}`,
  ],
  [
    /^(1f8b|52617221|377abcaf)/,
    'Ce fichier est une archive. Décompressez-la, puis envoyez le fichier qu’elle contient.',
  ],
];

const TEXT_FORMATS: [RegExp, string][] = [
  [/^BEGIN:VCALENDAR/i, `Ce fichier est un calendrier (.ics). ${ASK_FOR_A_TABLE}`],
  [
    /^<(\?xml|!doctype|html|table|meta|head|style)/i,
    `Ce fichier est une page web ou un document XML. ${SAVE_AGAIN}`,
  ],
  [/^(\{\s*"|\[\s*\{|\{\\rtf)/, NOT_A_TABLE],
];

function refuseKnown(formats: [RegExp, string][], start: string): void {
  const [, message] = formats.find(([signature]) => signature.test(start)) ?? [];
  if (message) throw unsupportedFile(message);
}

function otherZip(paths: string[]): string {
  if (paths.includes('content.xml'))
    return `Ce fichier est au format OpenDocument (.ods). ${SAVE_AGAIN}`;
  if (paths.includes('xl/workbook.bin')) return `Ce classeur est au format .xlsb. ${SAVE_AGAIN}`;
  if (paths.some((path) => path.endsWith('.iwa'))) {
    return 'Ce fichier vient de Numbers. Ouvrez-le, puis choisissez Fichier, Exporter vers, Excel.';
  }
  if (paths.includes('[content_types].xml')) return NOT_A_TABLE;
  return 'Ce fichier est une archive. Décompressez-la, puis envoyez le fichier qu’elle contient.';
}

/** Goes by the content alone: a file's name and declared type are often wrong. */
export async function openTable(
  bytes: Buffer,
  { kind, sheet }: ImportOptions,
  score: HeadingScore,
): Promise<Table> {
  const signature = bytes.toString('hex', 0, 8);
  refuseKnown(BINARY_FORMATS, signature);
  if (/^504b0[35]0[46]/.test(signature)) {
    const parts = await openZip(bytes);
    if (!parts.has(WORKBOOK_PATH)) throw unsupportedFile(otherZip([...parts.keys()]));
    return xlsxTable(parts, { name: sheet, likelyName: IMPORT_KIND_LABELS[kind], score });
  }

  const text = decodeText(bytes);
  const start = startOf(text, 2000).trimStart();
  refuseKnown(TEXT_FORMATS, start);
  const controls = start.match(/(?![\s\0])\p{Cc}/gu)?.length ?? 0;
  if (controls > 4 && controls > start.length / 25) throw unsupportedFile(NOT_A_TABLE);
  if (!/^BEGIN:VCARD/i.test(start)) return csvTable(text, score);
  if (kind === 'clients') return vcardTable(text);
  throw unsupportedFile(
    'Un fichier vCard ne contient que des contacts : importez-le comme clients.',
  );
}
