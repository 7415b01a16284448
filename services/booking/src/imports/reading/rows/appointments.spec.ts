import { IMPORT_FIELDS, IMPORT_KINDS, importRowSchema } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { readFile, readRow } from '../../../../test/read-file';

const visit = (cells: Record<string, string>, options = {}) =>
  readRow('appointments', { Client: 'Zoé', Date: '03/04/2027 10:00', ...cells }, options);
const service = (cells: Record<string, string>) =>
  readRow('services', { Prestation: 'Coupe', Prix: '28', Durée: '30', ...cells });
const agenda = (...dates: string[]) =>
  `Date;Client\n${dates.map((date) => `${date} 10h;Zoé`).join('\n')}`;

describe('the start of an appointment', () => {
  it.each([
    ['3/4/27', '10h'],
    ['03.04.2027', '10 h 00'],
    ['sam. 3 avril 2027', '10:00:00'],
    ['03-avr-27', '10.00'],
    ['Saturday, April 3rd, 2027', '10:00 AM'],
    ['2027/04/03', '0,416666667'],
    ['46480', '1899-12-30 10:00:00'],
    ['03/04/2027 00:00', '10:00'],
    ['46480,41667', ''],
    ['le samedi 3 avril 2027 à 10h00', ''],
    ['3 Apr 2027, 10:00am', ''],
    ['2027-04-03T08:00:00.000Z', ''],
    ['2027-04-03T04:00:00-04:00', ''],
    ['20270403T100000', ''],
  ])('is read from %j and %j', async (Date, Heure) => {
    expect(await visit({ Date, Heure })).toMatchObject({
      startsAt: '2027-04-03T08:00:00.000Z',
      warnings: [],
    });
  });

  it('is on the salon’s clock, in any season and spelling', async () => {
    const instants = fc
      .integer({ min: 0, max: 365 * 96 })
      .map((n) => Date.UTC(2027, 0, 1) + n * 900_000);
    const formats = fc.constantFrom(
      'dd/MM/yyyy',
      'd/M/yy',
      'ccc d LLL yyyy',
      'cccc d LLLL yyyy',
      'yyyy-MM-dd',
    );
    const zones = fc.constantFrom('Europe/Paris', 'Indian/Reunion', 'America/Miquelon');
    await fc.assert(
      fc.asyncProperty(
        instants,
        formats,
        zones,
        fc.constantFrom('fr', 'en'),
        async (instant, format, zone, locale) => {
          const wall = DateTime.fromMillis(instant, { zone, locale });
          const cells = {
            Date: wall.toFormat(format),
            Heure: wall.toFormat(locale === 'fr' ? "H'h'mm" : 'h:mm a'),
          };
          const { startsAt } = await visit(cells, { timeZone: zone, dateOrder: 'day_first' });
          expect(wallTimeIn(startsAt, zone)).toEqual(wallTimeIn(instant, zone));
        },
      ),
      { seed: 2027, numRuns: 200 },
    );
  });

  it.each([
    ['28/03/2027 02:30', 'heure d’été'],
    ['31/02/2027 10:00', 'n’existe pas'],
    ['03/04/2027', 'L’heure du rendez-vous manque'],
    ['03/04/2027 00:00', 'L’heure du rendez-vous manque'],
    ['3 avril 10h', 'incomplète'],
    ['', 'La date manque'],
  ])('is rejected when it is %j', async (Date, cause) => {
    expect((await visit({ Date })).rejection).toContain(cause);
  });

  it('is the first of two, with a warning, in the hour that autumn repeats', async () => {
    expect(await visit({ Date: '31/10/2027 02:30' })).toMatchObject({
      startsAt: '2027-10-31T00:30:00.000Z',
      warnings: [{ message: expect.stringContaining('deux fois') }],
    });
  });
});

describe('the order of day and month', () => {
  const day = ({ rows }) => rows[0].startsAt.slice(0, 10);

  it('is French, and said to be, when nothing settles it', async () => {
    const read = await readFile('appointments', agenda('03/04/2027'));
    expect(day(read)).toBe('2027-04-03');
    expect(read.notices).toEqual([
      { field: 'date', message: expect.stringMatching(/03\/04\/2027.*ligne 2.*deux façons/) },
    ]);
  });

  it('is settled by another row, or by the caller', async () => {
    const french = await readFile('appointments', agenda('03/04/2027', '13/04/2027'));
    expect([day(french), french.notices]).toEqual(['2027-04-03', []]);
    const american = await readFile('appointments', agenda('03/04/2027', '04/13/2027'));
    expect([day(american), american.notices[0].message]).toEqual([
      '2027-03-04',
      expect.stringContaining('ligne 3'),
    ]);
    const told = await readFile('appointments', agenda('03/04/2027'), { dateOrder: 'month_first' });
    expect([day(told), told.notices]).toEqual(['2027-03-04', []]);
  });

  it('rejects the row that goes against the rest', async () => {
    const { rows } = await readFile('appointments', agenda('13/04/2027', '04/14/2027'));
    expect(rows[1].rejection).toContain('commence par le mois');
  });
});

describe('an appointment', () => {
  it.each([
    { Durée: '1h30' },
    { Durée: '01:30:00' },
    { Durée: '1,5 h' },
    { Durée: '0,0625' },
    { Durée: '1 hr 30 min' },
    { 'Durée (heures)': '1,5' },
    { 'Heure de fin': '11h30' },
    { Fin: '03/04/2027 11:30' },
    { Horaire: '10h00 - 11h30' },
  ])('lasts as long as %j says', async (cells) => {
    expect(await visit(cells)).toMatchObject({ durationMinutes: 90, warnings: [] });
  });

  it.each([
    ['Annulée', 'cancelled'],
    ['Non venue', 'no_show'],
    ['No Show', 'no_show'],
    ['Venu', 'completed'],
    ['À confirmer', 'pending'],
    ['Confirmed', 'confirmed'],
  ])('has the status %s', async (Statut, status) =>
    expect(await visit({ Statut })).toMatchObject({ status }),
  );

  it('is kept, with a warning, without a duration or price that could mean two things', async () => {
    expect(await visit({ Durée: '1,30', Prix: '1.234' })).toMatchObject({
      durationMinutes: null,
      priceCents: null,
      warnings: [
        { message: expect.stringContaining('unité') },
        { message: expect.stringContaining('milliers') },
      ],
    });
  });

  it('is flagged when it overlaps another of the same person, and merged when it repeats one', async () => {
    const file = `Date;Heure;Durée;Client;Coiffeuse;Statut
13/04/2027;10h;120;Zoé;Camille;
13/04/2027;10h15;15;Noé;camille;
13/04/2027;11h30;30;Léa;Camille;
13/04/2027;12h;30;Lou;Camille;
13/04/2027;10h;30;Ana;Sam;
13/04/2027;10h;30;Éva;Sam;Annulé
13/04/2027;10:00;30;ANA;sam;`;
    const { rows, counts } = await readFile('appointments', file);
    expect(rows.map(({ overlaps }) => overlaps)).toEqual([true, true, true, false, false, false]);
    expect(counts).toMatchObject({ merged: 1, withWarnings: 3 });
  });
});

describe('a service', () => {
  it.each([
    ['28,50 €', 2850],
    ['€28.5', 2850],
    ['1 200,00', 120_000],
    ['1,200.50', 120_050],
    ['28,499999', 2850],
    ['Offert', 0],
  ])('costs %s', async (Prix, priceCents) =>
    expect(await service({ Prix })).toMatchObject({ priceCents, warnings: [] }),
  );

  it.each([{ Prix: 'sur devis' }, { Prix: '-5' }, { Prix: '1,234' }, { Prix: '' }, { Durée: '2' }])(
    'is rejected with %j',
    async (cells) => expect((await service(cells)).rejection).toMatch(/prix|durée/i),
  );

  it('says what it assumed', async () => {
    expect(
      await service({ Prix: 'À partir de 30 €', Durée: '', Catégorie: 'Forfaits' }),
    ).toMatchObject({
      description: 'Coupe',
      priceCents: 3000,
      durationMinutes: 30,
      warnings: [{ field: 'price' }, { field: 'duration' }, { field: 'category' }],
    });
  });
});

it('reads a list of balances as one adjustment for each card', async () => {
  const { rows } = await readFile(
    'loyalty',
    'Client;Solde de points\nZoé Roux;1 250 pts\nZoé Roux;1250',
  );
  expect(rows).toMatchObject([{ type: 'adjustment', points: 1250, createdAt: null }]);
});

it.each(IMPORT_KINDS)('gives a row of the contract, whatever a cell of %s holds', async (kind) => {
  const labels = Object.values(IMPORT_FIELDS[kind]);
  const sound = {
    Prénom: 'Zoé',
    Prestation: 'Coupe',
    Prix: '28',
    Date: '03/04/2027 10:00',
    Points: '1',
    'À domicile': 'Oui',
  };
  const pieces = fc.constantFrom(
    '0',
    '1',
    '30',
    '2027',
    '99999',
    '/',
    ':',
    '-',
    ',',
    ' ',
    'h',
    'T',
    '+',
    '|',
    '\\',
    '\n',
    'mai',
    '💇',
  );
  const text = fc.oneof(
    fc.array(pieces).map((parts) => parts.join('')),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.constantFrom(...labels), text, { maxKeys: 4 }),
      async (cells) => {
        importRowSchema.parse(await readRow(kind, { ...sound, ...cells }));
      },
    ),
    { seed: 2027, numRuns: 150 },
  );
});
