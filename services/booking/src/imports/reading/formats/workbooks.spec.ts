import { MAX_IMPORT_UNPACKED_BYTES } from '@belle-heure/contracts';
import { readFile } from '../../../../test/read-file';
import { declaring, workbook } from '../../../../test/workbook';

const SHEET = 'xl/worksheets/sheet1.xml';
const HEADINGS = ['Date', 'Heure', 'Client', 'Téléphone', 'Durée', 'Prix'];
const CLIENTS = [
  ['Prénom', 'Nom'],
  ['Zoé', 'Lœuillet'],
];
const APRIL_3 = 46_480;

describe('a workbook', () => {
  it.each([
    { inline: false, from1904: false },
    { inline: true, from1904: false },
    { inline: false, from1904: true },
  ])('has its dates, times and numbers read (%j)', async (saving) => {
    const day = saving.from1904 ? APRIL_3 - 1462 : APRIL_3;
    const rows = [
      ['Mon agenda'],
      [],
      HEADINGS,
      [
        [day, 'date'],
        [10 / 24, 'time'],
        'Zoé & Noé',
        199_001_234,
        [45 / 1440, 'hours'],
        [28.499999999999996, 'euros'],
      ],
      [[day + 14.5 / 24, 'dateTime'], null, 'Léa', 33_199_005_678, 90, 33.333],
    ];
    expect((await readFile('appointments', workbook({ Agenda: rows }, saving))).rows).toMatchObject(
      [
        {
          line: 4,
          startsAt: '2027-04-03T08:00:00.000Z',
          phone: '+33199001234',
          durationMinutes: 45,
          priceCents: 2850,
          warnings: [],
        },
        {
          line: 5,
          startsAt: '2027-04-03T12:30:00.000Z',
          phone: '+33199005678',
          durationMinutes: 90,
          priceCents: 3333,
          warnings: [],
        },
      ],
    );
  });

  it('gives styled text, a formula’s result and a box as they are shown', async () => {
    const cells = [
      { xml: '<c t="inlineStr"><is><r><t>Zo</t></r><r><rPr/><t>é</t></r></is></c>' },
      { xml: '<c t="str"><f>PROPER(Z1)</f><v>Un_x000D_\ndeux</v></c>' },
      { xml: '<x:c t="b"><x:v>1</x:v></x:c>' },
    ];
    const { rows } = await readFile(
      'clients',
      workbook({ A: [['Prénom', 'Notes', 'Bloqué'], cells] }),
    );
    expect(rows).toMatchObject([
      { firstName: 'Zoé', notes: [{ text: 'Un\ndeux' }], blocked: true },
    ]);
  });

  it('is read on the sheet that fits, or on the one that is asked for', async () => {
    const prices = [
      ['Nom', 'Prix', 'Durée'],
      ['Coupe', 28, 30],
    ];
    const file = workbook(
      {
        Vide: [],
        Cachée: [
          ['Prénom', 'Nom', 'Tél'],
          ['A', 'B'],
        ],
        Tarifs: prices,
        Feuil4: CLIENTS,
      },
      { hidden: 'Cachée' },
    );
    expect(await readFile('clients', file)).toMatchObject({
      sheet: 'Feuil4',
      sheets: ['Vide', 'Cachée', 'Tarifs', 'Feuil4'],
    });
    expect(await readFile('services', file)).toMatchObject({ sheet: 'Tarifs' });
    expect((await readFile('clients', file, { sheet: 'Cachée' })).rows).toMatchObject([
      { firstName: 'A' },
    ]);
    expect((await readFile('clients', file, { sheet: 'Vide' })).rows).toEqual([]);
    await expect(readFile('clients', file, { sheet: 'Autre' })).rejects.toMatchObject({
      code: 'sheet_not_found',
    });
  });

  it('is refused unread when it declares too large a size', async () => {
    const file = declaring(MAX_IMPORT_UNPACKED_BYTES + 1, SHEET, workbook({ A: CLIENTS }));
    await expect(readFile('clients', file)).rejects.toMatchObject({
      code: 'file_too_large',
      message: expect.stringContaining('décompressé'),
    });
  });

  it('is not inflated past the size that it declares', async () => {
    const file = workbook({ A: [...CLIENTS, ...Array.from({ length: 2000 }, () => ['Noé'])] });
    expect((await readFile('clients', file)).counts.rows).toBe(2001);
    await expect(readFile('clients', declaring(1000, SHEET, file))).rejects.toMatchObject({
      code: 'unreadable_file',
    });
  });

  it.each([
    ['cut short', workbook({ A: CLIENTS }).subarray(0, 400)],
    [
      'nested without end',
      workbook({ A: CLIENTS }, { parts: { [SHEET]: '<a>'.repeat(100) + '</a>'.repeat(100) } }),
    ],
    [
      'one endless text',
      workbook({ A: CLIENTS }, { parts: { [SHEET]: `<a>${' '.repeat(400_000)}</a>` } }),
    ],
    [
      'declaring entities',
      workbook({ A: CLIENTS }, { parts: { [SHEET]: '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>' } }),
    ],
  ])('is refused when %s', async (_, file) => {
    await expect(readFile('clients', file)).rejects.toMatchObject({ code: 'unreadable_file' });
  });
});
