import {
  clientRecordRoutes,
  importRoutes as routes,
  loyaltyRoutes,
  MAX_IMPORTS_PER_DAY,
} from '@belle-heure/contracts';
import { startService } from '@belle-heure/service-kit';
import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { announceAccount } from '../../test/client-file';
import { csv, openImports } from '../../test/imports';
import { bookingService } from '../definition';
import { ImportPurgeSweep } from './retention';

const booking = serviceUnderTest(bookingService);

const HEAD = 'Prénom;Nom;Téléphone;E-mail;Notes';
const ZOE = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '+33199001234' };
const crowd = (size: number) =>
  csv(HEAD, ...Array.from({ length: size }, (_, i) => `Léa;Roux;019900${1000 + i};;`));
const staged = ({ id }) =>
  booking.sql('SELECT FROM booking.import_batch WHERE import_id = $1', [id]);
const notesOf = async (salon, { id }) =>
  (await salon.ask(clientRecordRoutes.listClientNotes, { params: { id } })).items;

describe('importing clients', () => {
  it('makes one client of three spellings of a number, and another of another first name', async () => {
    const salon = await openImports(booking);
    const phones = ['01 99 00 12 34', '+33 (0)1 99 00 12 34', '199001234'];
    const file = csv(
      HEAD,
      ...phones.map((one) => `Zoé;Lœuillet;${one};;`),
      'Noé;Lœuillet;199001234;;',
    );
    const run = await salon.run('clients', file);
    expect(run.counts).toMatchObject({ added: 2, unchanged: 2, rejected: 0 });
    expect(run.progress).toEqual({ done: 4, total: 4 });
    const [noe, zoe] = await salon.records();
    expect(noe.firstName).toBe('Noé');
    expect(await salon.record(zoe)).toMatchObject({ ...ZOE, marketingConsent: null });
    expect(await staged(run)).toEqual([]);
  });

  it('completes a record without overwriting it, and undoes just that', async () => {
    const salon = await openImports(booking);
    const zoe = await salon.add({ ...ZOE, address: '3 rue Neuve' });
    const head = 'Prénom;Nom;Téléphone;E-mail;Adresse;Date de naissance;Notes';
    const file = csv(
      head,
      'ZOE;LOEUILLET;0199001234;zoe@test.example;9 quai Haut;14/02/1990;Frange',
    );
    const run = await salon.run('clients', file);
    expect(run.counts).toMatchObject({ added: 0, completed: 1 });
    const completed = { ...ZOE, address: '3 rue Neuve', email: 'zoe@test.example' };
    expect(await salon.record(zoe)).toMatchObject({ ...completed, birthday: '1990-02-14' });
    expect(await notesOf(salon, zoe)).toMatchObject([{ text: 'Frange' }]);

    await salon.edit(zoe, { birthday: '1991-02-14' });
    expect(await salon.undo(run)).toEqual({ removed: { note: 1 }, kept: { detail: 1 } });
    expect(await salon.record(zoe)).toMatchObject({ email: null, birthday: '1991-02-14' });
    expect(await notesOf(salon, zoe)).toEqual([]);
  });

  it('adds nothing again, even once records have been edited or merged', async () => {
    const salon = await openImports(booking);
    const file = csv(HEAD, 'Ana;;;;', 'Léa;Roux;0199001111;lea@test.example;', 'Zoé;Petit;;;');
    const first = await salon.run('clients', file);
    const [ana, lea, zoe] = await salon.records();
    await salon.edit(lea, { phone: '0199002222', email: null });
    await salon.merge(zoe, ana);
    const before = await salon.records();
    expect((await salon.run('clients', file)).counts).toMatchObject({ added: 0, unchanged: 3 });
    expect(await salon.records()).toEqual(before);
    expect((await salon.undo(first)).removed).toEqual({});
  });

  it('does not hand a row to an account that only typed the same name and phone', async () => {
    const salon = await openImports(booking);
    await salon.book('03-09 09:00', { contact: ZOE });
    const run = await salon.run('clients', csv(HEAD, 'Zoé;Lœuillet;0199001234;;Allergie'));
    expect(run.counts.added).toBe(1);
  });

  it('keeps apart the namesakes of an export, and knows its own records', async () => {
    const salon = await openImports(booking);
    const own = await salon.add({ firstName: 'Ana' });
    const twin = () => `Zoé;Lœuillet;0199001234;${randomUUID()}`;
    const file = csv(
      'Prénom;Nom;Téléphone;Référence Belle Heure',
      twin(),
      twin(),
      `Anna;;;${own.id}`,
    );
    expect((await salon.run('clients', file)).counts).toMatchObject({ added: 2, unchanged: 1 });
    const other = await openImports(booking);
    expect((await other.run('clients', file)).counts.added).toBe(3);
  });

  it('lists rejected rows in a file that can be corrected and imported', async () => {
    const salon = await openImports(booking);
    const head = 'Prénom;Nom;Date;Prestation;Notes';
    const file = csv(
      head,
      'Léa;Roux;09/03/2027 10:00;Coupe;',
      'Zoé;Petit;31/02/2027 10:00;Coupe;=1+1',
    );
    const run = await salon.run('appointments', file);
    const params = { id: run.id };
    const { items } = await salon.ask(routes.listImportRejections, { params });
    expect(items).toMatchObject([{ line: 3, reason: expect.stringContaining('31/02') }]);
    const text = String(await salon.ask(routes.downloadImportRejections, { params }));
    expect(text).toContain(`${head};Ligne d’origine;Cause du rejet`);
    expect(text).toContain("'=1+1");

    await salon.run('appointments', Buffer.from(text.replace('31/02', '31/03')));
    const [, zoe] = await salon.bookings();
    expect(zoe).toMatchObject({ teamNotes: '=1+1', notes: null, lines: [{ title: 'Coupe' }] });
  });

  it('removes what is untouched, keeps what has been used, and can then import again', async () => {
    const salon = await openImports(booking);
    const file = csv(HEAD, 'Ana;Bel;;;Thé', 'Léa;Roux;;;', 'Noé;Blanc;;;', 'Zoé;Petit;;;');
    const run = await salon.run('clients', file);
    const [, lea, noe] = await salon.records();
    await salon.bookIn(lea);
    await salon.ask(clientRecordRoutes.addClientNote, { params: noe, body: { text: 'Barbe' } });
    expect(await salon.undo(run)).toEqual({ removed: { client: 2 }, kept: { client: 2 } });
    expect((await salon.run('clients', file)).counts).toMatchObject({ added: 2, unchanged: 2 });
  });
});

describe('importing loyalty', () => {
  const balance = (points: number) =>
    csv('Prénom;Nom;Téléphone;Points', `Zoé;Lœuillet;0199001234;${points}`);
  const card = (salon, { id }) => salon.ask(loyaltyRoutes.getLoyaltyCard, { params: { id } });

  it('adds a balance once, refuses a second one, and takes it back', async () => {
    const salon = await openImports(booking);
    const zoe = await salon.add(ZOE);
    const run = await salon.run('loyalty', balance(120));
    expect((await salon.run('loyalty', balance(120))).counts.unchanged).toBe(1);
    expect((await salon.run('loyalty', balance(130))).counts.rejected).toBe(1);
    expect(await card(salon, zoe)).toMatchObject({ points: 120, version: 1 });
    expect((await salon.undo(run)).removed).toEqual({ entry: 1 });
    expect(await card(salon, zoe)).toMatchObject({ points: 0, version: 0 });
    expect((await salon.run('loyalty', balance(130))).counts.added).toBe(1);
  });

  it('leaves the points of a card that has given a reward since', async () => {
    const salon = await openImports(booking);
    const run = await salon.run('loyalty', balance(120));
    const [zoe] = await salon.records();
    await salon.ask(loyaltyRoutes.redeemLoyaltyReward, {
      params: zoe,
      body: { expectedVersion: 1 },
    });
    expect(await salon.undo(run)).toEqual({ removed: {}, kept: { entry: 1, client: 1 } });
    expect((await card(salon, zoe)).points).toBe(20);
  });
});

describe('a run', () => {
  it('stores each row once, with two replicas and the file started twice at once', async () => {
    const salon = await openImports(booking);
    const replica = await startService(bookingService, booking.env, { write: () => undefined });
    try {
      const drafts = await Promise.all([1, 2].map(() => salon.prepare('clients', crowd(600))));
      await Promise.all([...drafts, ...drafts].map((draft) => salon.start(draft)));
      const runs = await Promise.all(drafts.map((draft) => salon.until(draft, 'done')));
      expect(runs.map(({ counts }) => counts.added).sort()).toEqual([0, 600]);
      expect((await salon.undo(runs.find(({ counts }) => counts.added))).removed.client).toBe(600);
    } finally {
      await replica.stop();
    }
  });

  it('goes on after a batch that died, in another process, and gives up on one that never passes', async () => {
    const salon = await openImports(booking);
    const failures = async ({ id }) =>
      (await booking.sql('SELECT failures FROM booking.import_run WHERE id = $1', [id]))[0]
        .failures;
    await booking.sql(`ALTER TABLE booking.client ADD CONSTRAINT broken
      CHECK (phone <> '+33199001300') NOT VALID`);
    const hopeless = await salon.start(await salon.prepare('clients', crowd(400)));
    await eventually(async () => expect(await failures(hopeless)).toBeGreaterThan(0));
    await booking.sql('UPDATE booking.import_run SET failures = 5, retry_at = NULL WHERE id = $1', [
      hopeless.id,
    ]);
    expect((await salon.until(hopeless, 'failed')).counts.added).toBe(250);
    expect(await staged(hopeless)).toEqual([]);

    const run = await salon.start(await salon.prepare('clients', crowd(400)));
    await eventually(async () => expect(await failures(run)).toBeGreaterThan(0));
    await booking.sql('ALTER TABLE booking.client DROP CONSTRAINT broken');
    await booking.running.stop();
    await booking.serve();
    booking.setClock('2027-03-01T07:02:00Z');
    expect((await salon.until(run, 'done')).counts).toMatchObject({ added: 150, unchanged: 250 });
  });

  it('refuses a file that lacks a column, a wrong choice, and one import too many', async () => {
    const salon = await openImports(booking);
    const send = (kind, file) => salon.attempt(routes.prepareImport, { query: { kind }, file });
    expect((await send('appointments', crowd(1))).code).toBe('missing_column');
    const draft = await salon.prepare('clients', crowd(1));
    const params = { id: draft.id };
    const body = { unassignedTo: randomUUID() };
    expect((await salon.attempt(routes.startImport, { params, body })).code).toBe(
      'staff_not_found',
    );
    expect((await salon.attempt(routes.undoImport, { params })).code).toBe('import_not_started');
    await salon.until(await salon.start(draft), 'done');
    expect((await salon.attempt(routes.discardImport, { params })).code).toBe('import_started');
    await booking.sql(
      `INSERT INTO booking.import_run
       SELECT (jsonb_populate_record(r, jsonb_build_object('id', gen_random_uuid()))).*
       FROM booking.import_run r, generate_series(2, $2) WHERE id = $1`,
      [draft.id, MAX_IMPORTS_PER_DAY],
    );
    expect((await send('clients', crowd(1))).code).toBe('too_many_imports');
  });
});

describe('the details that an import holds', () => {
  const rejected = (email: string) => csv(HEAD, 'Ana;Bel;;;', `;;;${email};`);

  it('go with an abandoned draft, and with rejected rows after 30 days', async () => {
    const salon = await openImports(booking);
    await salon.prepare('clients', csv(HEAD, 'Quitterie;Abandon;;;'));
    await salon.run('clients', rejected('ancien@test.example'));
    const purge = () => booking.running.app.get(ImportPurgeSweep).run();
    booking.setClock('2027-03-01T10:00:00Z');
    await purge();
    expect(await booking.traces('Quitterie')).toEqual([]);
    expect(await booking.traces('ancien@test.example')).not.toEqual([]);
    booking.setClock('2027-04-01T10:00:00Z');
    await purge();
    expect(await booking.traces('ancien@test.example')).toEqual([]);
  });

  it('go with a deleted account, and with a closed establishment', async () => {
    const salon = await openImports(booking);
    const user = await booking.tokens.user();
    const email = `${user.username}@test.example`;
    await announceAccount(booking, user, { email, firstName: 'Philomène' });
    await salon.run('clients', csv(HEAD, `Philomène;Bel;;${email};`, `;;;${email};`));
    await booking.deleteAccount(user);
    expect(await booking.traces(email, 'Philomène')).toEqual([]);

    await salon.run('clients', rejected('fermeture@test.example'));
    await salon.prepare('clients', csv(HEAD, 'Eulalie;Close;;;'));
    await booking.closeEstablishment(salon.owner);
    expect(await booking.traces('fermeture@test.example', 'Eulalie')).toEqual([]);
  });
});
