import { clientRecordRoutes as routes, bookingClientRoutes } from '@belle-heure/contracts';
import { itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { announceAccount, openFile } from '../../test/client-file';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const ZOE = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '06 12 34 56 78' };
const DETAILS = { email: 'zoe@example.org', birthday: '1990-02-28', address: '3 rue Neuve, Lyon' };

// What compares the whole database comes first, before any sweep has work to do.
describe('an account', () => {
  it('gets one record at its first booking, and never another’s by name, phone or unverified e-mail', async () => {
    const salon = await openFile(booking);
    const onFile = await salon.add({ ...ZOE, email: 'zoe@one.example' });
    const as = await booking.tokens.user();
    await announceAccount(booking, as, {
      firstName: 'Zoé',
      email: 'zoe@one.example',
      emailVerified: false,
    });

    const id = await salon.filed('03-09 09:00', { as, contact: ZOE });
    expect(await salon.filed('03-09 10:00', { as, contact: { ...ZOE, lastName: 'Martin' } })).toBe(
      id,
    );
    expect(await salon.record({ id })).toMatchObject({
      lastName: 'Lœuillet',
      account: 'own',
      email: null,
    });
    expect(await salon.record(onFile)).toMatchObject({ account: null, version: 1 });
  });

  it('leaves three records to a parent and a child who share an e-mail, and a client with none', async () => {
    const salon = await openFile(booking);
    const email = 'famille@example.org';
    const child = await salon.add({ ...ZOE, firstName: 'Léo', email });
    const parent = await salon.add({ ...ZOE, email });
    const third = await salon.add({ firstName: 'Inès' });
    const as = await booking.tokens.user();
    await announceAccount(booking, as, { email });

    expect(await salon.filed('03-09 09:00', { as, contact: { ...ZOE, firstName: 'ZOE' } })).toBe(
      parent.id,
    );
    const forLeo = { as, contact: ZOE, bookedFor: { firstName: 'Léo' } };
    expect(await salon.filed('03-09 10:00', forLeo)).toBe(child.id);
    expect(await salon.records()).toMatchObject([
      { id: third.id, firstName: 'Inès', email: null, account: null },
      { id: child.id, firstName: 'Léo', email, account: 'relative' },
      { id: parent.id, firstName: 'Zoé', email, account: 'own' },
    ]);
    expect((await salon.ask(routes.listDuplicateClients)).total).toBe(0);
  });

  it('is tied when its e-mail is verified or written on a record, and untied by a correction', async () => {
    const [salon, other] = [await openFile(booking), await openFile(booking)];
    const fields = { firstName: 'Zoé', email: 'zoe@two.example' };
    const [child, zoe] = [
      await salon.add({ ...fields, firstName: 'Léo' }),
      await salon.add(fields),
    ];
    const as = await booking.tokens.user();
    await announceAccount(booking, as, fields);

    expect([(await salon.record(zoe)).account, (await salon.record(child)).account]).toEqual([
      'own',
      null,
    ]);
    expect((await salon.bookIn(zoe)).client.accountId).toBe(as.accountId);
    const mistyped = await other.add(fields);
    expect(mistyped.account).toBe('own');
    expect((await other.edit(mistyped, { email: 'zoe@three.example' })).body.account).toBeNull();
  });

  itOnPostgres('gets one record from simultaneous first bookings', async () => {
    const salon = await openFile(booking);
    const as = await booking.tokens.user();
    await Promise.all(
      ['09:00', '10:00', '11:00'].map((time) => salon.book(`03-09 ${time}`, { as })),
    );
    expect(await salon.records()).toHaveLength(1);
  });

  it('cannot book online once blocked, for anyone or from a new account, but the desk can', async () => {
    const [salon, other] = [await openFile(booking), await openFile(booking)];
    const as = await booking.tokens.user();
    const zoe = { id: await salon.filed('03-09 09:00', { as, contact: ZOE }) };
    await salon.edit(zoe, { blocked: true });

    const renamed = { firstName: 'Ana', lastName: 'B', phone: '07 00 00 00 01' };
    for (const options of [
      { as, contact: renamed },
      { as, bookedFor: { firstName: 'Léo' } },
      { contact: ZOE },
    ]) {
      const { code, body } = await salon.request('03-09 10:00', options);
      expect(code).toBe('online_booking_unavailable');
      expect(body.detail).not.toMatch(/bloqu/i);
    }
    expect(await salon.records()).toHaveLength(1);
    await other.book('03-09 10:00', { as, contact: ZOE });
    await salon.book('03-09 11:00', { contact: { ...ZOE, firstName: 'Marc' } });
    await salon.bookIn(zoe, '03-10 10:00');
    await salon.edit(zoe, { blocked: false });
    await salon.book('03-09 10:00', { as });
  });
});

describe('duplicates', () => {
  it('are suggested by name, or by phone or e-mail with a like name, until told apart', async () => {
    const salon = await openFile(booking);
    const add = async (fields) => (await salon.add(fields)).id;
    const zoe = await add({ ...ZOE, birthday: '1990-02-28' });
    const swapped = await add({ firstName: 'LOEUILLET', lastName: 'zoe' });
    const married = await add({ ...ZOE, lastName: 'Martin' });
    const marc = await add({ firstName: 'Marc', lastName: 'Petit', email: 'm@example.org' });
    const petit = await add({ firstName: 'Petit', email: 'm@example.org' });
    await add({ ...ZOE, firstName: 'Léo' });
    await add({ firstName: 'Marc' });
    await add({ firstName: 'Marc' });
    await add({ firstName: 'Ève', lastName: 'Roy', birthday: '1960-01-01' });
    await add({ firstName: 'Ève', lastName: 'Roy', birthday: '2001-01-01' });
    const pairs = async (query = {}) =>
      (await salon.ask(routes.listDuplicateClients, { query })).items
        .map(({ older, newer, shared }) => [...shared, older.id, newer.id])
        .sort();
    expect(await pairs()).toEqual([
      ['email', marc, petit],
      ['name', zoe, swapped],
      ['phone', zoe, married],
    ]);
    expect(await pairs({ clientId: petit })).toEqual([['email', marc, petit]]);

    await salon.ask(routes.markClientsDistinct, {
      params: { id: married },
      body: { otherId: zoe },
    });
    await salon.merge({ id: swapped }, { id: zoe });
    expect(await pairs()).toEqual([['email', marc, petit]]);
  });

  it('lose nothing in a merge', async () => {
    const salon = await openFile(booking);
    const kept = await salon.add({ firstName: 'Zoé', phone: '07 00 00 00 01' });
    const as = await booking.tokens.user();
    const other = { id: await salon.filed('03-09 10:00', { as, contact: ZOE }) };
    await salon.edit(kept, { marketingConsent: { given: true, source: 'written' } });
    await salon.edit(other, {
      ...DETAILS,
      blocked: true,
      marketingConsent: { given: false, source: 'phone' },
    });
    for (const [client, text] of [
      [kept, 'Un'],
      [other, 'Deux'],
    ]) {
      await salon.visit(client, 3000);
      await salon.ask(routes.addClientNote, { params: { id: client.id }, body: { text } });
    }

    expect((await salon.merge(kept, kept)).code).toBe('same_client');
    expect((await salon.merge(kept, other)).body).toMatchObject({
      ...ZOE,
      ...DETAILS,
      id: kept.id,
      phone: '+33700000001',
      visits: 2,
      spentCents: 6000,
      account: 'own',
      blocked: true,
      marketingConsent: { given: false },
    });
    const params = { id: kept.id };
    const notes = await salon.ask(routes.listClientNotes, { params });
    expect(notes.items.map(({ text }) => text)).toEqual([
      expect.stringContaining(ZOE.phone),
      'Deux',
      'Un',
    ]);
    expect((await salon.ask(routes.listClientBookings, { params })).total).toBe(3);
    expect((await salon.merge(kept, other)).code).toBe('client_not_found');
    await salon.edit(kept, { blocked: false });
    expect(await salon.filed('03-09 11:00', { as })).toBe(kept.id);
  });

  it('of two accounts are merged only once that is confirmed', async () => {
    const salon = await openFile(booking);
    const as = await booking.tokens.user();
    const kept = { id: await salon.filed('03-09 09:00', { contact: ZOE }) };
    const other = { id: await salon.filed('03-09 10:00', { as, contact: ZOE }) };

    expect((await salon.merge(kept, other)).code).toBe('different_accounts');
    expect(await salon.records()).toHaveLength(2);
    expect((await salon.merge(kept, other, { acrossAccounts: true })).status).toBe(200);
    expect(await salon.filed('03-09 11:00', { as })).toBe(kept.id);
    expect((await booking.ok(bookingClientRoutes.listBookings, { as })).total).toBe(2);
  });
});
