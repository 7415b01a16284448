import {
  clientRecordRoutes as routes,
  bookingClientRoutes,
  bookingProRoutes,
  deskRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { announceAccount, openFile } from '../../test/client-file';
import { paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const ZOE = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '06 12 34 56 78' };
const DETAILS = { email: 'zoe@example.org', birthday: '1990-02-28', address: '3 rue Neuve, Lyon' };

// What compares the whole database comes first, before any sweep has work to do.
it('refuses bad input, and stores nothing', async () => {
  const salon = await openFile(booking);
  const [params, otherId] = [{ id: (await salon.add()).id }, (await salon.add()).id];
  const note = await salon.ask(routes.addClientNote, { params, body: { text: 'Un' } });
  const choices = { blocked: true, marketingConsent: { given: true, source: 'phone' } };

  for (const [route, request] of [
    [routes.listClients, { query: { search: 'zoe', page: 1 } }],
    [routes.createClient, { body: { ...ZOE, ...DETAILS } }],
    [routes.getClient, { params }],
    [routes.updateClient, { params, body: { ...DETAILS, ...choices, expectedVersion: 1 } }],
    [routes.listClientBookings, { params, query: { page: 1 } }],
    [routes.listClientNotes, { params, query: { page: 1 } }],
    [routes.addClientNote, { params, body: { text: 'Deux' } }],
    [routes.updateClientNote, { params: { id: note.id }, body: { text: 'Trois' } }],
    [routes.deleteClientNote, { params: { id: note.id } }],
    [routes.listDuplicateClients, { query: { clientId: otherId } }],
    [routes.markClientsDistinct, { params, body: { otherId } }],
    [routes.mergeClients, { params, body: { otherId, acrossAccounts: false } }],
  ]) {
    await expectBadInputRefused(booking, route, { as: salon.owner, ...request });
  }
});

it('keeps the file from other establishments and from clients', async () => {
  const [salon, rival] = [await openFile(booking), await openFile(booking)];
  const [zoe, , own] = [
    await salon.add(ZOE),
    await salon.add({ ...ZOE, phone: null }),
    await rival.add(ZOE),
  ];
  const note = await salon.ask(routes.addClientNote, {
    params: { id: zoe.id },
    body: { text: 'Un' },
  });
  const [before, client] = [await booking.contents(), await booking.tokens.user()];

  for (const route of Object.values(routes)) {
    const isNote = route.path.includes('client-notes');
    const request = {
      params: { id: isNote ? note.id : zoe.id },
      body: route.body && { text: 'Deux', blocked: true, otherId: own.id },
    };
    expect([route.path, (await booking.call(route, { ...request, as: client })).status]).toEqual([
      route.path,
      403,
    ]);
    if (!route.params) continue;
    expect([route.path, (await rival.attempt(route, request)).code]).toEqual([
      route.path,
      isNote ? 'note_not_found' : 'client_not_found',
    ]);
  }
  expect((await rival.merge(own, zoe)).code).toBe('client_not_found');
  const visit = { startsAt: paris('03-09 09:00'), staffId: rival.a, serviceIds: [rival.cut] };
  const body = { ...visit, clientId: zoe.id };
  expect((await rival.attempt(deskRoutes.createDeskBooking, { body })).code).toBe(
    'client_not_found',
  );
  expect(await rival.records('zoe')).toMatchObject([{ id: own.id }]);
  expect(
    (await rival.ask(routes.listDuplicateClients, { query: { clientId: zoe.id } })).total,
  ).toBe(0);
  expect(await booking.contents()).toEqual(before);
});

it('shows the avatar of a client who booked online, under the name that the salon has', async () => {
  const salon = await openFile(booking);
  const [as, stranger] = [await booking.tokens.user(), await booking.tokens.user()];
  const id = await salon.filed('03-09 10:00', { as, contact: ZOE });
  const typed = await salon.add({ firstName: 'Léa', email: 'lea@example.org' });
  const lea = { firstName: 'Léa', lastName: 'Martin', avatarId: randomUUID() };
  await announceAccount(booking, as, { ...lea, email: 'autre@example.org' }, 2);
  await announceAccount(booking, stranger, { ...lea, email: 'lea@example.org' });

  expect(await salon.record({ id })).toMatchObject({ firstName: 'Zoé', avatarId: lea.avatarId });
  expect(await salon.record(typed)).toMatchObject({ account: 'own', avatarId: null });
});

describe('a record', () => {
  it('is opened with a name alone, completed, and cleared field by field', async () => {
    const salon = await openFile(booking);
    const zoe = await salon.add({ firstName: 'Zoé' });
    expect(zoe).toMatchObject({ phone: null, visits: 0, marketingConsent: null, account: null });

    await salon.edit(zoe, { ...ZOE, ...DETAILS });
    await salon.edit(zoe, { address: '' });
    expect(await salon.record(zoe)).toMatchObject({
      ...ZOE,
      ...DETAILS,
      phone: '+33612345678',
      address: null,
    });
    expect((await salon.edit(zoe, { lastName: 'X', expectedVersion: 1 })).code).toBe(
      'client_changed',
    );
    for (const birthday of ['2027-03-02', '1990-02-30', '0190-01-01']) {
      expect(Object.keys((await salon.edit(zoe, { birthday })).body.errors)).toEqual(['birthday']);
    }
  });

  it('can be opened before the establishment’s sign-up has reached the service', async () => {
    const as = await booking.tokens.professional();
    const { id } = await booking.ok(routes.createClient, { as, body: ZOE });
    expect((await booking.ok(routes.listClientBookings, { as, params: { id } })).total).toBe(0);
  });

  it('is one for a name and a number however spelt, and another for another first name', async () => {
    const salon = await openFile(booking);
    const { id } = await salon.add({ ...ZOE, phone: '01 99 00 12 34' });
    const again = { firstName: 'loeuillet', lastName: 'ZOE', phone: '+33 (0)1 99 00 12 34' };
    const refused = await salon.attempt(routes.createClient, { body: again });
    expect(refused.body).toMatchObject({ code: 'client_exists', clientId: id });

    const typed = (newClient) => salon.bookIn({}, '03-09 09:00', { newClient });
    expect((await typed({ ...ZOE, phone: '199001234' })).clientId).toBe(id);
    expect((await typed({ ...ZOE, firstName: 'Léo', phone: '199001234' })).clientId).not.toBe(id);
  });

  it('counts visits, spend and no-shows from its history, and hides the spend from staff', async () => {
    const salon = await openFile(booking);
    const zoe = await salon.add();
    await salon.visit(zoe, 2850);
    const undone = await salon.visit(zoe, 6000);
    await salon.visit(zoe, 9900, 'no_show');
    const next = await salon.bookIn(zoe, '03-16 09:00');
    expect(await salon.record(zoe)).toMatchObject({ visits: 2, spentCents: 8850, noShows: 1 });

    await salon.setStatus(undone, 'cancelled');
    const figures = { visits: 1, noShows: 1, lastVisitAt: paris('03-09 09:00') };
    expect(await salon.record(zoe)).toMatchObject({
      ...figures,
      spentCents: 2850,
      cancellations: 0,
    });
    const history = await salon.ask(routes.listClientBookings, { params: { id: zoe.id } });
    expect([history.total, history.items[0].id]).toEqual([4, next.id]);

    const as = await booking.tokens.professional(salon.owner);
    const seen = await booking.ok(routes.getClient, { as, params: { id: zoe.id } });
    expect(seen).toMatchObject({ ...figures, spentCents: null });
    expect((await booking.call(routes.listDuplicateClients, { as })).status).toBe(403);
  });

  it('passes a correction on to the bookings made at the desk', async () => {
    const salon = await openFile(booking);
    const zoe = await salon.add({ firstName: 'Zo', phone: '06 00 00 00 01' });
    const booked = await salon.bookIn(zoe);
    await salon.edit(zoe, ZOE);
    expect((await salon.read(booked)).client).toMatchObject({ ...ZOE, phone: '+33612345678' });
    expect(
      (await salon.ask(bookingProRoutes.listProBookings, { query: { q: 'loeuillet' } })).total,
    ).toBe(1);
  });

  it('dates a marketing choice and keeps its source, for a withdrawal too', async () => {
    const salon = await openFile(booking);
    const zoe = await salon.add();
    await salon.edit(zoe, { marketingConsent: { given: true, source: 'in_person' } });
    booking.setClock('2027-03-02T10:00:00Z');
    await salon.edit(zoe, { lastName: 'Lœuillet' });
    const given = { given: true, source: 'in_person', at: expect.stringMatching(/^2027-03-01/) };
    expect((await salon.record(zoe)).marketingConsent).toEqual(given);

    const { body } = await salon.edit(zoe, { marketingConsent: { given: false, source: 'phone' } });
    expect(body.marketingConsent).toEqual({
      given: false,
      source: 'phone',
      at: expect.stringMatching(/^2027-03-02/),
    });
  });

  it('keeps notes that are written, corrected and deleted, and never reach the client', async () => {
    const salon = await openFile(booking);
    const booked = await salon.book('03-09 09:00');
    const params = { id: (await salon.read(booked)).clientId };
    const note = await salon.ask(routes.addClientNote, {
      params,
      body: { text: 'Coloration 6.3' },
    });
    const ofNote = { params: { id: note.id } };
    await salon.ask(routes.updateClientNote, { ...ofNote, body: { text: 'Coloration 7.3\n<b>' } });
    expect((await salon.ask(routes.listClientNotes, { params })).items).toMatchObject([
      { text: 'Coloration 7.3\n<b>', author: salon.owner.username },
    ]);
    const own = await booking.ok(bookingClientRoutes.listBookings, { as: booked.client });
    expect(JSON.stringify(own)).not.toContain('Coloration');

    await salon.ask(routes.deleteClientNote, ofNote);
    expect((await salon.ask(routes.listClientNotes, { params })).total).toBe(0);
  });
});

it('searches by name, phone or e-mail however typed', async () => {
  const salon = await openFile(booking);
  await salon.add({ ...ZOE, email: 'zoe_l@example.org' });
  await salon.add({ firstName: 'Jean-Noël', lastName: 'Le Goff', phone: '07 81 33 00 12' });
  await salon.add({ firstName: 'Chloé', lastName: 'N’Diaye', phone: '0690 12 00 99' });
  await salon.add({ firstName: '=1+1' });
  const expected = {
    Zoé: [
      'zoe',
      'ZOÉ',
      'loeuillet zoe',
      'Lœu',
      ' zo  lo ',
      '06 12',
      '06.12.34.56.78',
      '+33 6 12',
      '+33 (0)6 12 34',
      '0033612',
      '33612345678',
      '56 78',
      'zoe 06',
      'ZOE_L@',
    ],
    'Jean-Noël': ['jean noel', 'jeannoel', 'legoff', 'GOFF Jean', '33', '00 12'],
    Chloé: ["n'diaye", 'ndiaye', '0690', '+590 690'],
    '=1+1': [],
    'Zoé Chloé': ['loe'],
    '': ['zoe goff', 'zoe 07', '+33 1 2', '%@', "'; --x", ':digits'],
  };
  for (const [names, searches] of Object.entries(expected)) {
    for (const search of searches) {
      const found = (await salon.records(search)).map(({ firstName }) => firstName).join(' ');
      expect([search, found]).toEqual([search, names]);
    }
  }
  const second = await salon.ask(routes.listClients, { query: { page: 2, pageSize: 3 } });
  expect(second).toMatchObject({ total: 4, items: [{ firstName: 'Zoé' }] });
});
