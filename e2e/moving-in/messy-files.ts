import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { CLIENTS, MENU, VISITS, type GeneratedVisit } from './generated-salon';

export interface MessyFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

type Rows = (string | number)[][];

const file = (name: string, content: Uint8Array): MessyFile => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const lines = (rows: Rows, separator: string): string =>
  rows.map((row) => row.join(separator)).join('\r\n');

function workbook(rows: Rows): Uint8Array {
  const schemas = 'http://schemas.openxmlformats.org';
  const [main, links] = [
    `${schemas}/spreadsheetml/2006/main`,
    `${schemas}/officeDocument/2006/relationships`,
  ];
  const link = (type: string, target: string): string =>
    `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="r1" Type="${links}/${type}" Target="${target}"/></Relationships>`;
  const cell = (value: string | number, at: string): string =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map((row, y) => {
    const cells = row.map((value, x) => cell(value, String.fromCharCode(65 + x) + (y + 1)));
    return `<row r="${y + 1}">${cells.join('')}</row>`;
  });
  const parts = {
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': link('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${links}"><sheets><sheet name="Feuil1" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${main}"><sheetData>${sheet.join('')}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

function spelled(phone: string, way: number): string {
  const spaced = phone.replace(/(\d\d)(?=\d)/g, '$1 ');
  return [spaced, phone.slice(1), `+33 (0)${spaced.slice(1)}`, spaced.replaceAll(' ', '.')][
    way % 4
  ]!;
}

/** The first 1,700 clients, one of them twice. Nothing in its heading says that `Divers` holds notes. */
export function clientsCsv(): MessyFile {
  const rows = [...CLIENTS.slice(0, 1700), CLIENTS[1]!].map((client, i) => [
    client.lastName,
    client.firstName,
    spelled(client.phone, i),
    client.email,
    i % 50 === 0 ? '"Couleur 6.3 ; pose 35 min"' : '',
  ]);
  const top = [
    ['Fichier clients – février 2027'],
    [],
    ['NOM', 'PRÉNOM', 'Portable', 'Mail', 'Divers'],
  ];
  const text = lines(
    [...top, ...rows.slice(0, 900), ['', '', '', '', ''], ...rows.slice(900)],
    ';',
  );
  return file('clients.csv', iconv.encode(text, 'windows-1252'));
}

/** The last 100 clients, and 20 who are in the spreadsheet too. */
export function phoneContacts(): MessyFile {
  const cards = CLIENTS.slice(1680).map(({ firstName, lastName, phone }) => [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `N:${lastName};${firstName};;;`,
    `FN:${firstName} ${lastName}`,
    `TEL;TYPE=CELL:+33${phone.slice(1)}`,
    'END:VCARD',
  ]);
  return file('contacts.vcf', strToU8(lines(cards, '\r\n')));
}

export function menuWorkbook(): MessyFile {
  const rows = MENU.map(({ title, euros, duration }) => [title, duration, euros]);
  return file('tarifs.xlsx', workbook([['Prestation', 'Durée', 'Tarif'], ...rows]));
}

/** The last appointment is moved onto the first, and one more row has a date that does not exist. */
function agendaRows(): Rows {
  const [first, last] = [VISITS[0]!, VISITS.at(-1)!];
  const visits: GeneratedVisit[] = [
    ...VISITS.slice(0, -1),
    { ...first, client: last.client },
    { ...last, day: '31/04/2027' },
  ];
  const rows = visits.map(({ day, hour, client, service, stylist }, i) => [
    day,
    `${hour}h00`,
    '1h',
    client.firstName,
    client.lastName,
    i % 10 === 5 ? '' : Number(client.phone),
    i % 3 === 1 ? service.toUpperCase() : service,
    stylist,
  ]);
  return [['Date', 'Heure', 'Durée', 'Prénom', 'Nom', 'Tél.', 'Prestation', 'Coiffeuse'], ...rows];
}

export function agendaWorkbook(): MessyFile {
  return file('agenda.xlsx', workbook([['Planning de mars'], [], ...agendaRows()]));
}

/** The same agenda, as Excel saves “Unicode text”. */
export function agendaSavedAgain(): MessyFile {
  return file('agenda.txt', iconv.encode(lines(agendaRows(), '\t'), 'utf-16le', { addBOM: true }));
}
