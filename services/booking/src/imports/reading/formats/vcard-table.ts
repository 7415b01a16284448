import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { fileTooLarge } from '../file-refusals';
import { giveWay } from '../give-way';
import type { Text } from './decode-text';
import { tidyCell, type Table, type TableRow } from './table';
import { vcardProperties, type Property } from './vcard-properties';

const HEADINGS = [
  'Prénom',
  'Nom',
  'Nom complet',
  'Téléphone',
  'E-mail',
  'Date de naissance',
  'Adresse',
  'Code postal',
  'Ville',
  'Notes',
];
const KEPT = ['N', 'FN', 'ORG', 'TEL', 'EMAIL', 'BDAY', 'ADR', 'NOTE'];
const MAX_PROPERTIES = 200;

function decoded({ parameters, value }: Property): string {
  if (!parameters.includes('QUOTED-PRINTABLE')) return value;
  return value.replace(/(?:=[\dA-F]{2})+/gi, (run) => {
    const bytes = Buffer.from(run.replaceAll('=', ''), 'hex');
    return iconv.decode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  });
}

const unescape = (text: string): string =>
  text.replace(/\\([n,;:\\])/gi, (_, sign: string) => (/n/i.test(sign) ? '\n' : sign));

const rank = ({ parameters }: Property): number =>
  Number(parameters.includes('CELL')) * 2 + Number(parameters.includes('PREF'));

function cellsOf(card: Property[]): string[] {
  const values = (name: string): string[] =>
    card
      .filter((property) => property.name === name && !property.parameters.includes('FAX'))
      .sort((a, b) => rank(b) - rank(a))
      .map(decoded);
  const parts = (name: string): string[] => (values(name)[0] ?? '').split(/(?<!\\);/).map(unescape);
  const list = (name: string): string =>
    values(name)
      .map((value) => unescape(value).replace(/^(tel|mailto):|;ext=.*/gi, ''))
      .join(' ::: ');

  const [last = '', first = '', middle = ''] = parts('N');
  const [, extra = '', street = '', city = '', , postcode = ''] = parts('ADR');
  return [
    `${first} ${middle}`,
    last,
    unescape(values('FN')[0] ?? '') || (parts('ORG')[0] ?? ''),
    list('TEL'),
    list('EMAIL'),
    values('BDAY')[0] ?? '',
    [street, extra].filter(Boolean).join(', '),
    postcode,
    city,
    values('NOTE').map(unescape).join('\n'),
  ].map(tidyCell);
}

async function* rowsOf(text: Text): AsyncGenerator<TableRow> {
  yield { line: 0, cells: HEADINGS };
  let line = 0;
  let card: Property[] = [];
  function* close(): Generator<TableRow> {
    const cells = card.length > 0 ? cellsOf(card) : [];
    card = [];
    if (cells.some(Boolean)) yield { line, cells };
  }
  for (const properties of vcardProperties(text)) {
    for (const property of properties) {
      if (property.name === 'BEGIN') {
        yield* close();
        line += 1;
      } else if (KEPT.includes(property.name) && card.push(property) > MAX_PROPERTIES) {
        const cause = `Le contact n° ${line} a plus de ${MAX_PROPERTIES} champs.`;
        throw fileTooLarge(cause, 'Retirez-le de l’export.');
      }
    }
    await giveWay();
  }
  yield* close();
}

/** An address book, as a table with one row for each card. */
export function vcardTable(text: Text): Table {
  return { format: 'vcard', sheets: [], sheet: null, rows: () => rowsOf(text) };
}
