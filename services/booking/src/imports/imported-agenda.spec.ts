import { bookingProRoutes, deskRoutes, importRoutes, loyaltyRoutes } from '@belle-heure/contracts';
import { eventually, serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { announceAccount } from '../../test/client-file';
import { csv, openImports } from '../../test/imports';
import { paris, serviceState } from '../../test/salon';
import { bookingService } from '../definition';
import { FollowUpsSweep } from '../follow-ups/follow-ups.sweep';

const booking = serviceUnderTest(bookingService);

const HEAD = 'Date;Prénom;Nom;Téléphone;Prestation;Collaborateur';
const MENU = csv('Prestation;Prix;Durée', 'Balayage;85;1h30', 'Soin;20;15', 'Soin;35;30');
const changes = ({ id }) => booking.published('booking.booking.changed', id);
const sent = (id: string) => booking.published('booking.service.imported', id);

describe('importing appointments', () => {
  it('reads Windows-1252 and UTF-8 alike, and adds nothing the second time', async () => {
    const salon = await openImports(booking);
    const text =
      'Prénom;Nom;Date;Prestation;Durée;Prix\r\nZoé;Lœuillet;03/04/2027 10:00;Coupe;30;28,50';
    await salon.run('appointments', Buffer.from(text.replace('œ', '\x9c'), 'latin1'));
    const again = await salon.run('appointments', Buffer.from(`\ufeff${text}`));
    expect(again.counts).toMatchObject({ added: 0, unchanged: 1 });
    expect(await salon.bookings()).toMatchObject([
      {
        client: { firstName: 'Zoé', lastName: 'Lœuillet' },
        startsAt: '2027-04-03T08:00:00.000Z',
        totalCents: 2850,
        status: 'confirmed',
        source: 'import',
        lines: [{ serviceId: salon.cut }],
      },
    ]);
    expect(await salon.records()).toHaveLength(1);
    expect(await salon.times('04-03')).not.toContain('10:00');
  });

  it('knows what was typed at the desk, moved or cancelled, and undoing keeps those', async () => {
    const salon = await openImports(booking);
    await salon.bookIn(await salon.add({ firstName: 'Ana', lastName: 'Bel', phone: '0199001111' }));
    const names = ['09:00;Ana;Bel', '10:00;Léa;Roux', '11:00;Noé;Blanc', '14:00;Zoé;Petit'];
    const file = csv(HEAD, ...names.map((name) => `09/03/2027 ${name};;COUPE;b`));
    const run = await salon.run('appointments', file);
    expect(run.counts).toMatchObject({ added: 3, unchanged: 1, newClients: 3, newStaff: 0 });
    const [, lea, noe] = await salon.bookings();
    expect(lea.staffId).toBe(salon.b);
    const body = { startsAt: paris('03-10 10:00'), expectedVersion: 1 };
    await salon.ask(deskRoutes.editDeskBooking, { params: { id: lea.id }, body });
    await salon.setStatus(noe, 'cancelled');

    expect((await salon.run('appointments', file)).counts).toMatchObject({
      added: 0,
      unchanged: 4,
    });
    expect(await salon.undo(run)).toEqual({
      removed: { appointment: 1, client: 1 },
      kept: { appointment: 2, client: 2 },
    });
    expect(await salon.times('03-09', { staffId: salon.b })).toContain('14:00');
    expect((await salon.run('appointments', file)).counts).toMatchObject({
      added: 1,
      unchanged: 3,
    });
  });

  it('keeps and flags an overlap, and gives a row with no stylist to whoever is free', async () => {
    const salon = await openImports(booking);
    await salon.book('03-09 10:00');
    const rows = ['10:00;Léa;Roux;;Coupe;', '10:15;Zoé;Petit;;Coupe;B'];
    const run = await salon.run(
      'appointments',
      csv(HEAD, ...rows.map((row) => `09/03/2027 ${row}`)),
    );
    expect(run.counts).toMatchObject({ added: 2, overlapping: 1 });
    const imported = (await salon.bookings()).filter(({ source }) => source === 'import');
    expect(imported).toMatchObject([
      { staffId: salon.b, forced: false },
      { staffId: salon.b, forced: true },
    ]);
    const overlaps = await salon.ask(importRoutes.listImportOverlaps, { params: { id: run.id } });
    expect(overlaps.items).toMatchObject([{ clientName: 'Zoé Petit', staffName: 'B' }]);
    expect(await salon.times('03-09', { staffId: salon.b })).not.toContain('10:30');
  });

  it('forces exactly the rows that meet an earlier one, across batches', async () => {
    const salon = await openImports(booking);
    const visit = fc.record({
      day: fc.integer({ min: 10, max: 28 }),
      hour: fc.integer({ min: 10, max: 23 }),
      hours: fc.constantFrom(1, 1, 1, 2, 6),
    });
    const visits = fc.sample(visit, { seed: 10, numRuns: 300, unbiased: true });
    const lines = visits.map(
      ({ day, hour, hours }, i) => `${day}/04/2027 ${hour}:00;${hours}h;Léa;019900${1000 + i};B`,
    );
    const run = await salon.run(
      'appointments',
      csv('Date;Durée;Prénom;Téléphone;Collaborateur', ...lines),
    );
    const spans = visits.map(({ day, hour, hours }) => [day * 24 + hour, day * 24 + hour + hours]);
    const meeting = spans.filter(([from, to], i) =>
      spans.slice(0, i).some(([a, b]) => a < to && from < b),
    );
    expect(run.counts).toMatchObject({ added: 300, overlapping: meeting.length });
  });

  it('asks about unknown stylists and services, and follows the answers', async () => {
    const salon = await openImports(booking);
    await salon.ask(bookingProRoutes.addStaff, { body: { name: 'Inès Morel' } });
    const draft = await salon.prepare(
      'appointments',
      csv(
        HEAD,
        '09/02/2027 10:00;Ana;Bel;;Chignon;Jo',
        '09/03/2027 10:00;Léa;Roux;;Coupe femme;Camille',
        '09/03/2027 11:00;Noé;Blanc;;Coupe;INES',
        '09/03/2027 14:00;Zoé;Petit;;Coupe;Patronne',
      ),
    );
    const { staff, services, team } = await salon.questions(draft);
    expect(staff.map(({ suggested }) => suggested)).toEqual(['former', 'new', team[2].id, 'new']);
    expect(services.map(({ title }) => title)).toEqual(['Chignon', 'Coupe femme']);
    await salon.start(draft, {
      staff: [{ name: 'Patronne', choice: salon.a }],
      services: [{ title: 'Coupe femme', serviceId: salon.cut }],
    });
    await salon.until(draft, 'done');
    expect((await salon.team()).slice(3)).toMatchObject([
      { name: 'Jo', active: false },
      { name: 'Camille', active: true },
    ]);
    expect(await salon.bookings()).toMatchObject([
      { lines: [{ title: 'Chignon' }], totalCents: 0 },
      { lines: [{ serviceId: salon.cut }], totalCents: 2800 },
      { staffId: team[2].id },
      { staffId: salon.a },
    ]);
    const later = await salon.prepare(
      'appointments',
      csv(HEAD, '10/03/2027 14:00;Zoé;;;;patronne'),
    );
    expect((await salon.questions(later)).staff).toMatchObject([{ suggested: salon.a }]);
    expect((await salon.undo(draft)).removed).toEqual({ appointment: 4, client: 4, staff: 2 });
    expect(await salon.team()).toHaveLength(3);
  });

  it('tells nobody, gives history no points, and reminds only when asked', async () => {
    const salon = await openImports(booking);
    await salon.ask(loyaltyRoutes.updateLoyaltyProgramme, { body: { enabled: true } });
    const user = await booking.tokens.user();
    const email = `${user.username}@test.example`;
    await announceAccount(booking, user, { email, firstName: 'Zoé' });
    await salon.run('clients', csv('Prénom;Nom;E-mail', `Zoé;Petit;${email}`));
    const file = (...dates) => csv(HEAD, ...dates.map((date) => `${date};Zoé;Petit;;Coupe;B`));
    await salon.run(
      'appointments',
      file('26/02/2027 10:00', '27/02/2027 10:00', '09/03/2027 10:00'),
    );
    await salon.run('appointments', file('09/03/2027 11:00'), { reminders: true });

    const all = await salon.bookings();
    const [, past, unasked, asked] = all;
    expect(past).toMatchObject({ status: 'completed', client: { accountId: null } });
    expect(asked.client.accountId).toBe(user.accountId);
    expect(await changes(past)).toEqual([]);
    const events = (await Promise.all(all.map(changes))).flat();
    expect(events.map(({ state }) => state.silent)).toEqual([true, true, true]);
    const params = { id: past.clientId };
    expect((await salon.ask(loyaltyRoutes.getLoyaltyCard, { params })).points).toBe(0);

    booking.setClock(paris('03-08 12:00'));
    await booking.running.app.get(FollowUpsSweep).run();
    await eventually(async () =>
      expect(await booking.published('booking.reminder.due', asked.id)).toHaveLength(1),
    );
    expect(await booking.published('booking.reminder.due', unasked.id)).toEqual([]);
    expect(await booking.published('booking.review-invitation.due', past.id)).toEqual([]);
  });

  it('gives earlier appointments the phone that a file of clients brings', async () => {
    const salon = await openImports(booking);
    await salon.run('appointments', csv(HEAD, '09/03/2027 10:00;Zoé;Petit;;Coupe;B'));
    const run = await salon.run('clients', csv('Prénom;Nom;Téléphone', 'Zoé;Petit;0199001234'));
    expect((await salon.bookings())[0].client.phone).toBe('+33199001234');
    await salon.undo(run);
    expect((await salon.bookings())[0].client.phone).toBeNull();
  });
});

describe('importing services', () => {
  it('lets appointments use them before catalogue has answered, and undoes the unused', async () => {
    const salon = await openImports(booking);
    const menu = await salon.run('services', MENU, { publish: false });
    expect(menu.counts.added).toBe(3);
    expect((await salon.run('services', MENU)).counts.unchanged).toBe(3);
    const visits = await salon.run(
      'appointments',
      csv(HEAD, '09/03/2027 10:00;Zoé;Petit;;balayage;B'),
    );
    const [visit] = await salon.bookings();
    expect(visit).toMatchObject({ endsAt: paris('03-09 11:30'), totalCents: 8500 });
    const [{ serviceId }] = visit.lines;
    expect(await sent(serviceId)).toMatchObject([
      { fields: { title: 'Balayage', status: 'draft' } },
    ]);

    expect(await salon.undo(menu)).toEqual({ removed: { service: 2 }, kept: { service: 1 } });
    await salon.undo(visits);
    expect((await changes(visit)).map(({ state }) => state === null)).toEqual([false, true]);
    expect(await salon.undo(menu)).toEqual({ removed: { service: 3 }, kept: {} });
    expect((await sent(serviceId)).map(({ withdrawn }) => withdrawn)).toEqual([false, true]);
  });

  it('leaves alone a service that was there or was edited, and adds again one just withdrawn', async () => {
    const salon = await openImports(booking);
    const file = csv('Prestation;Prix', 'coupe;99', 'Barbe;15', 'Soin;20');
    const run = await salon.run('services', file);
    expect(run.counts).toMatchObject({ added: 2, unchanged: 1 });
    const [beard, care] = await booking.sql(
      `SELECT id FROM booking.imported_service WHERE provider_id = $1 ORDER BY fields ->> 'title'`,
      [salon.id],
    );
    const answer = ({ id }, version, title) =>
      booking.receive('catalogue.service.changed', {
        id,
        version,
        state: serviceState(salon.id, { title }),
      });
    await answer(beard, 2, 'Taille de barbe');
    await answer(care, 1, 'Soin');
    expect(await salon.undo(run)).toEqual({ removed: { service: 1 }, kept: { service: 1 } });
    expect((await salon.run('services', file)).counts).toMatchObject({ added: 1, unchanged: 2 });
  });
});
