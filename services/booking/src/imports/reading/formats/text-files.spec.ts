import { MAX_IMPORT_ROWS } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readFile } from '../../../../test/read-file';
import { workbook, zip } from '../../../../test/workbook';

const TABLE = [
  ['Nom', 'Prénom', 'Téléphone', 'Remarques'],
  ['Lœuillet', 'Zoé', '01 99 00 12 34', 'Couleur 6.1, 20 vol. ; 38 €'],
  ['D’Arcy', 'Hélène', '', 'Deux lignes,\ndit "merci"'],
];
const CLEAN = stringify(TABLE, { delimiter: ';' });

describe('a CSV file', () => {
  it('keeps every character', async () => {
    expect((await readFile('clients', CLEAN)).values).toMatchObject(
      TABLE.slice(1).map(([lastName, firstName, , text]) => ({
        lastName,
        firstName,
        notes: [{ text }],
      })),
    );
  });

  it('gives the same rows however it was saved', async () => {
    const { values } = await readFile('clients', CLEAN);
    const savings = fc.record({
      encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
      addBOM: fc.boolean(),
      delimiter: fc.constantFrom(';', ',', '\t', '|'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      declared: fc.boolean(),
      above: fc.subarray([['Clients'], ['Exporté le', '12/01/2027'], ['', '', '', ''], [' ']]),
      between: fc.subarray([['', '', '', ''], [''], TABLE[0]]),
      reversed: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        savings,
        async ({ encoding, addBOM, declared, above, between, reversed, ...csv }) => {
          const rows = [...above, TABLE[0], TABLE[1], ...between, TABLE[2]];
          const text = stringify(
            rows.map((row) => (reversed ? row.toReversed() : row)),
            { ...csv, quoted_match: /\n/ },
          );
          const first = declared ? `sep=${csv.delimiter}${csv.record_delimiter}` : '';
          const read = await readFile('clients', iconv.encode(first + text, encoding, { addBOM }));
          expect(read.values).toEqual(values);
        },
      ),
      { seed: 2027, numRuns: 150 },
    );
  });

  it.each([
    ['an old Mac’s encoding', iconv.encode('Prénom;Nom\rHélène;Bézier', 'macintosh')],
    ['MS-DOS’s encoding', iconv.encode('Prénom;Nom\r\nHélène;Bézier', 'cp850')],
    [
      'two encodings',
      Buffer.concat([iconv.encode('Prénom;Nom\n', 'cp1252'), Buffer.from('Hélène;Bézier')]),
    ],
    ['accents as separate characters', 'Prénom;Nom\nHélène;Bézier'.normalize('NFD')],
    ['a space after each separator', 'Prénom, Nom, Notes\nHélène, "Bézier", "a, b"'],
    ['one column', 'Client\nBézier, Hélène'],
    [
      'thousands of empty columns',
      `Prénom;Nom${';'.repeat(9000)}\nHélène;Bézier${';'.repeat(9000)}`,
    ],
    ['a NUL after a text', 'Prénom;Nom\nHélène\0;Bézier'],
  ])('may have %s', async (_, content) => {
    expect((await readFile('clients', content)).rows).toMatchObject([
      { firstName: 'Hélène', lastName: 'Bézier' },
    ]);
  });

  it('is numbered as a spreadsheet shows it', async () => {
    const { rows } = await readFile('clients', 'Titre\n\nPrénom;Notes\nZoé;"a\nb"\n;\nNoé;');
    expect(rows.map(({ line }) => line)).toEqual([4, 6]);
  });

  it('has a row rejected when a decimal comma shifts its columns', async () => {
    const { rows } = await readFile(
      'services',
      'Prestation,Prix,Durée\nCoupe,28,50,30\nSoin,12,15',
    );
    expect(rows.map(({ rejection }) => rejection)).toEqual([
      expect.stringContaining('séparateur'),
      null,
    ]);
  });

  it('is told where a quote stays open', async () => {
    await expect(readFile('clients', 'Prénom;Nom\nZoé;A\n"Noé;B\nLéa;C')).rejects.toThrow(
      /guillemet.*ligne 3/,
    );
    const { rows } = await readFile('clients', 'Prénom;Nom\n"Noé;B\nLéa";C');
    expect(rows[0].rejection).toContain('guillemet');
  });
});

describe('a vCard file', () => {
  const card = (version: string, ...lines: string[]) =>
    ['BEGIN:VCARD', `VERSION:${version}`, ...lines, 'END:VCARD', ''].join('\r\n');

  it.each([
    card(
      '2.1',
      'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:L=C5=\r\n=93uillet;Zo=C3=A9;;;',
      'TEL;HOME;FAX:0199005678',
      'TEL;CELL:0199001234',
      'PHOTO;ENCODING=BASE64;JPEG:AAAA\r\n AAA=\r\n',
      'EMAIL;INTERNET:zoe@example.org',
      'BDAY:19850403',
      'ADR;HOME:;;1 rue Neuve;Lyon;;69003;France',
      'NOTE;CHARSET=ISO-8859-1;ENCODING=QUOTED-PRINTABLE:M=E8ches, soin=0D=0ALe matin',
    ),
    card(
      '3.0',
      'N:Lœuillet;Zoé;;;',
      'item1.TEL;type=CELL;type=pref:+33 1 99 00 12 34',
      'item2.EMAIL;type=INTERNET:zoe@exam\r\n ple.org',
      'BDAY;value=date:1985-04-03',
      'ADR:;;1 rue Neuve;Lyon;;69003;',
      'NOTE:Mèches\\, soin\\nLe matin',
    ),
    card(
      '4.0',
      'FN:Zoé Lœuillet',
      'TEL;VALUE=uri;TYPE="voice,cell":tel:+33-1-99-00-12-34',
      'EMAIL:zoe@example.org',
      'BDAY:19850403',
      'ADR;LABEL="Chez elle: Lyon":;;1 rue Neuve;Lyon;;69003;',
      'NOTE:Mèches\\, soin\\nLe matin',
    ),
  ])('is read in each version (%#)', async (content) => {
    expect(await readFile('clients', content)).toMatchObject({
      format: 'vcard',
      rows: [
        {
          line: 1,
          firstName: 'Zoé',
          lastName: 'Lœuillet',
          phone: '+33199001234',
          email: 'zoe@example.org',
          birthday: '1985-04-03',
          address: '1 rue Neuve, 69003 Lyon',
          notes: [{ text: 'Mèches, soin\nLe matin' }],
          warnings: [],
        },
      ],
    });
  });

  it('gives the mobile first, and rejects a card with no name', async () => {
    const two = card('3.0', 'FN:Léa', 'TEL:0199001234', 'TEL;TYPE=CELL:+262639980001');
    expect((await readFile('clients', two + card('3.0', 'TEL:0199005678'))).rows).toMatchObject([
      { phone: '+262639980001', notes: [{ text: expect.stringContaining('01 99 00 12 34') }] },
      { line: 2, rejection: 'Le nom du client manque.' },
    ]);
  });

  it('holds only clients', async () => {
    await expect(readFile('services', card('3.0', 'FN:Léa'))).rejects.toThrow('contacts');
  });
});

describe('a file that cannot be read', () => {
  it.each([
    ['empty_file', 'vide', ' \n;;\n'],
    ['unsupported_file', '.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['unsupported_file', 'PDF', '%PDF-1.7'],
    ['unsupported_file', 'image', Buffer.from('89504e470d0a1a0a', 'hex')],
    ['unsupported_file', '.ods', zip({ 'content.xml': '<a/>' })],
    ['unsupported_file', 'Numbers', zip({ 'Index/Document.iwa': '' })],
    ['unsupported_file', 'archive', zip({ 'clients.csv': CLEAN })],
    ['unsupported_file', 'page web', '<html><table>'],
    ['unsupported_file', 'calendrier', 'BEGIN:VCALENDAR\r\n'],
    [
      'unsupported_file',
      'ni un tableau',
      Buffer.from(Array.from({ length: 500 }, (_, n) => n % 251)),
    ],
    ['file_too_large', 'colonnes', `Nom;Prénom\n${'a;'.repeat(201)}`],
    ['file_too_large', 'caractères', `Nom\n${'a'.repeat(300_000)}`],
    ['file_too_large', 'lignes', `Nom\n${'a\n'.repeat(MAX_IMPORT_ROWS + 1)}`],
  ])('is refused with %s, naming %s', async (code, cause, content) => {
    await expect(readFile('clients', content)).rejects.toMatchObject({
      status: 422,
      code,
      message: expect.stringContaining(cause),
    });
  });

  it('is never a crash, whichever bytes are damaged', async () => {
    const files = [
      CLEAN,
      workbook({ Clients: TABLE }),
      'BEGIN:VCARD\nN;QUOTED-PRINTABLE:a=C3=\n=A9;b\nEND:VCARD',
    ];
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
        const bytes = Buffer.from(file);
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        await readFile('clients', bytes).catch((error) => expect(error).toBeInstanceOf(ApiError));
      }),
      { seed: 2027, numRuns: 300 },
    );
  });
});
