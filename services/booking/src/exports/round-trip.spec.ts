import {
  bookingProRoutes,
  clientRecordRoutes,
  deskRoutes,
  homeVisitRoutes,
  spreadsheetRoutes as routes,
} from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { parse } from 'csv-parse/sync';
import { csv, openImports } from '../../test/imports';
import { openProgramme } from '../../test/programme';
import { readFile } from '../../test/read-file';
import { ESTABLISHMENT } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const EXPORTS = {
  clients: routes.exportClients,
  appointments: routes.exportAppointments,
  loyalty: routes.exportLoyalty,
};

const rowsOf = (file: Buffer) => parse(file, { bom: true, delimiter: ';', columns: true });

/** Ids differ from one salon to the next: what counts is which rows share one. */
async function everything(salon) {
  const ids = new Map();
  const number = (id: string) => ids.get(id) ?? ids.set(id, `n°${ids.size}`).get(id);
  const files = [];
  for (const route of Object.values(EXPORTS)) files.push(String(await salon.ask(route)));
  return files.map((file) => file.replace(/[\da-f]{8}-[\da-f-]{27}/g, number).split('\r\n'));
}

/** A salon with one of everything, made a minute apart so that its files have one order. */
async function busySalon() {
  const salon = await openProgramme(booking, { threshold: 20 });
  const { ask, add, zoe, bookIn } = salon;
  let minute = 0;
  const later = () => booking.setClock(new Date(Date.UTC(2027, 2, 1, 8, ++minute)).toISOString());
  async function note({ id }, text: string) {
    later();
    await ask(clientRecordRoutes.addClientNote, { params: { id }, body: { text } });
  }

  await salon.edit(zoe, {
    lastName: 'Lœuillet',
    phone: '01 99 00 12 34',
    email: 'zoe@example.org',
    birthday: '1985-04-03',
    address: '1 rue Neuve; bât. "B", 01000 Bourg',
    marketingConsent: { given: true, source: 'phone' },
  });
  await note(zoe, 'Couleur 6.1\n[01/02/2027 10:00] collé d’ailleurs\n\n- 20 vol.');
  await note(zoe, '=SOMME(A1)');
  const formula = await add({ firstName: '=1+1', lastName: "'@b", phone: '+44 20 7946 0958' });
  await salon.edit(formula, {
    blocked: true,
    marketingConsent: { given: false, source: 'written' },
  });
  const namesakes = [];
  for (const firstName of ['Total', 'Marie DE LYON', 'Marie DE LYON', '???']) {
    later();
    namesakes.push(await add({ firstName }));
  }
  for (let n = 10; n < 27; n++) await note(namesakes[0], String(n).repeat(1000));

  const colour = await salon.addService({
    title: 'Couleur | soin + pose',
    priceCents: 6050,
    durationMinutes: 90,
  });
  const nails = await salon.addService({ title: 'Ongles', category: 'domicile' });
  await ask(homeVisitRoutes.saveHomeVisitSettings, {
    body: { radiusKm: 10, travelMinutes: 20, feeCents: 500 },
  });
  const address = { street: '5 rue Racine', postcode: '01000', city: 'Bourg-en-Bresse' };
  await bookIn(zoe, '03-10 09:00', {
    serviceIds: [salon.cut, colour],
    staffId: salon.b,
    durationMinutes: 135,
    priceCents: 8000,
    teamNotes: '+ un café\nmerci',
  });
  await bookIn(formula, '03-10 09:30', { staffId: salon.b });
  await bookIn(namesakes[1], '03-11 14:00', {
    serviceIds: [nails],
    homeVisit: { address, accessNotes: 'Code 45' },
  });
  await salon.setStatus(await bookIn(namesakes[2], '03-12 00:00'), 'cancelled');
  const visit = { staffId: salon.a, serviceIds: [salon.cut], clientId: zoe.id, override: true };
  await ask(deskRoutes.createDeskBooking, { body: { ...visit, startsAt: '2027-10-31T01:30:00Z' } });
  await salon.book('03-16 10:00', {
    notes: 'Avec ma fille',
    contact: { firstName: 'Léa', lastName: 'Roux', phone: '0199005678' },
  });

  const done = await bookIn(zoe, '02-09 09:00', { priceCents: 3850 });
  await salon.setStatus(done, 'completed');
  await salon.setStatus(await bookIn(namesakes[2], '02-10 09:00'), 'no_show');
  await salon.reprice(done, 3000);
  await salon.bonus(zoe);
  await salon.bonus(zoe);
  await salon.redeem(await salon.card(zoe));
  await salon.bonus(namesakes[2]);
  return salon;
}

describe('a salon’s exports', () => {
  let salon;
  beforeAll(async () => (salon = await busySalon()), 60_000);

  it('import back into an empty salon without loss, and twice add nothing', async () => {
    const original = await everything(salon);
    expect(original.map((lines) => lines.length - 2)).toEqual([8, 8, 6]);

    const other = await openImports(booking);
    const [{ name }] = (await salon.ask(bookingProRoutes.listStaff)).items;
    await other.ask(bookingProRoutes.updateStaff, { params: { id: other.a }, body: { name } });
    for (const round of ['first', 'second']) {
      for (const [kind, route] of Object.entries(EXPORTS)) {
        await other.run(kind, await salon.ask(route));
      }
      expect({ round, files: await everything(other) }).toEqual({ round, files: original });
    }
  }, 60_000);

  it('are read back with no warning but an overlap', async () => {
    const warnings = [];
    for (const [kind, route] of Object.entries(EXPORTS)) {
      const { rows } = await readFile(kind, await salon.ask(route));
      warnings.push(
        ...rows.flatMap((row) => row.rejection ?? row.warnings.map(({ message }) => message)),
      );
    }
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining('chevauche')));
  });

  it('keep a client named =1+1 a text, in a file that French Excel opens', async () => {
    const { headers, body } = await salon.attempt(routes.exportClients);
    expect(headers.get('content-disposition')).toBe('attachment; filename="clients.csv"');
    expect(String(body)).toMatch(/^\ufeffPrénom;Nom;Téléphone;/);
    const rows = rowsOf(body);
    expect(rows.map((row) => row.Prénom)).toContain("'=1+1");
    for (const cell of rows.flatMap(Object.values)) {
      expect(cell).not.toMatch(/^[=+\-@]/);
      expect(cell.length).toBeLessThan(32_767);
    }
  });

  it('give a card’s balance beside its history', async () => {
    const rows = rowsOf(await salon.ask(routes.exportLoyalty)).filter(
      (row) => row.Prénom === 'Zoé',
    );
    expect(rows.map((row) => [row.Opération, row.Points, row['Montant dépensé']])).toEqual([
      ['Visite', '38', '38,5'],
      ['Correction', '-8', '-8,5'],
      ['Bonus', '10', '0'],
      ['Bonus', '10', '0'],
      ['Récompense', '-20', '0'],
    ]);
    expect(rows[0]['Solde actuel de la carte']).toBe('30');
  });
});

it('exports one year, and only its own rows, for a salon that is no longer listed', async () => {
  const salon = await openImports(booking);
  await salon.run(
    'appointments',
    csv('Date;Client', '31/12/2026 23:30;Zoé', '01/01/2027 00:30;Noé'),
  );
  const state = { ...ESTABLISHMENT, listed: false };
  await booking.receive('catalogue.establishment.changed', { id: salon.id, version: 2, state });

  const names = async (route, query = {}) =>
    rowsOf(await salon.ask(route, { query })).map((row) => row.Prénom);
  expect(await names(routes.exportAppointments)).toEqual(['Zoé', 'Noé']);
  expect(await names(routes.exportAppointments, { year: 2027 })).toEqual(['Noé']);
  expect(await names(routes.exportClients)).toEqual(['Noé', 'Zoé']);
  expect(await names(routes.exportLoyalty, { year: 2027 })).toEqual([]);
  expect((await salon.attempt(routes.exportLoyalty, { query: { year: 'hier' } })).status).toBe(400);
});
