import {
  adminAppointmentRoutes as routes,
  auditRoutes,
  bookingClientRoutes,
  loyaltyRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { openFile } from '../../test/client-file';
import { openDesk } from '../../test/desk';
import { ESTABLISHMENT, openSalon } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);
let as;
beforeAll(async () => {
  as = await booking.tokens.user({ role: 'admin' });
});

const list = (query = {}) => booking.ok(routes.listAdminAppointments, { as, query });
const found = async (query) => (await list(query)).items.map(({ id }) => id);
const remove = ({ id }, body = {}) =>
  booking.call(routes.deleteAdminAppointment, { as, params: { id }, body });
const logged = async ({ id: targetId }) =>
  (await booking.ok(auditRoutes.booking, { as, query: { targetId } })).items;
const named = (name: string) => openDesk(booking, { establishment: { name } });

it('refuses bad input, and stores nothing', async () => {
  const { id } = await (await named('Salon intact')).add('03-09 10:00');
  const query = { search: 'a', status: 'pending', from: '2027-03-01', to: '2027-03-31' };
  await expectBadInputRefused(booking, routes.listAdminAppointments, { as, query });
  const deletion = { as, params: { id }, body: { reason: 'Doublon' } };
  await expectBadInputRefused(booking, routes.deleteAdminAppointment, deletion);
});

describe('the list', () => {
  it('is searched by client, service and establishment together, without accents', async () => {
    const [first, second] = [await named('L’Œillet Doré'), await named('Chez Hélène')];
    const serviceIds = [await first.addService({ title: 'Mèches' })];
    const cut = await first.add('03-09 09:00', { newClient: { firstName: 'Hélène' } });
    const colour = await first.add('03-09 10:00', { serviceIds });
    const other = await second.add('03-09 10:00');

    expect(await found({ search: 'OEILLET dore' })).toEqual([colour.id, cut.id]);
    expect(await found({ search: 'meches' })).toEqual([colour.id]);
    expect(await found({ search: 'helene' })).toEqual([other.id, cut.id]);
    expect(await found({ search: 'œillet hélène' })).toEqual([cut.id]);
    expect(await found({ search: '%' })).toEqual([]);

    const state = { ...ESTABLISHMENT, name: 'Ciseaux d’Été' };
    await booking.receive('catalogue.establishment.changed', { id: second.id, version: 2, state });
    expect(await found({ search: 'ciseaux ete' })).toEqual([other.id]);
  });

  it('is filtered by status and by Paris days, and sorted', async () => {
    const salon = await named('Noctambule');
    const add = (time: string) => salon.add(time, { override: true });
    // The clocks go forward on 28 March.
    const [last, first] = [await add('03-28 23:30'), await add('03-28 00:00')];
    const [before, after] = [await add('03-27 23:30'), await add('03-29 00:00')];
    await salon.setStatus(last, 'cancelled');
    const search = 'noctambule';
    const byStart = { search, sort: 'startsAt', direction: 'asc' };

    expect(await found(byStart)).toEqual([before.id, first.id, last.id, after.id]);
    const day = { from: '2027-03-28', to: '2027-03-28' };
    expect(await found({ ...byStart, ...day })).toEqual([first.id, last.id]);
    expect(await found({ search, ...day, direction: 'asc' })).toEqual([last.id, first.id]);
    expect(await list({ search, status: 'cancelled' })).toMatchObject({
      total: 1,
      pageSize: 10,
      items: [{ id: last.id, clientName: 'Odile', clientHasEmail: false, services: ['Coupe'] }],
    });
  });

  it('is exported in the establishment’s time, without the client’s notes', async () => {
    const establishment = { name: 'Lagon bleu', timeZone: 'Indian/Reunion' };
    const salon = await openSalon(booking, { establishment });
    const contact = { firstName: 'Zoé', lastName: 'Payet', phone: '06 39 98 00 01' };
    await salon.book('03-09 07:00', { contact, notes: 'Confidentiel' });

    const file = await fetch(`${booking.url}${routes.exportAdminAppointments.path}?search=lagon`, {
      headers: { authorization: `Bearer ${as.token}` },
    });
    const [, ...rows] = (await file.text()).trim().split('\r\n');
    expect(rows).toEqual([
      expect.stringMatching(
        /^09\/03\/2027 10:00;Zoé Payet;.*;Lagon bleu;.*;Coupe;28,00;En attente;/,
      ),
    ]);
    expect(rows.join() + JSON.stringify(await list())).not.toContain('Confidentiel');
  });
});

describe('deleting', () => {
  it('frees the slot, announces it, and is logged without the client’s name', async () => {
    const salon = await named('Salon du Pont');
    const booked = await salon.book('03-09 10:00');
    const { id, client } = booked;
    expect(await salon.times('03-09')).not.toContain('10:00');

    expect((await remove(booked, { reason: 'Doublon' })).status).toBe(204);

    expect(await salon.times('03-09')).toContain('10:00');
    expect((await booking.ok(bookingClientRoutes.listBookings, { as: client })).total).toBe(0);
    expect(await salon.count()).toBe(0);
    const changes = await booking.published('booking.booking.changed', id);
    expect(changes.at(-1)).toEqual({ id, version: 2, state: null });
    expect(await booking.published('booking.booking.deleted', id)).toMatchObject([
      { version: 2, state: { status: 'pending', client: { accountId: client.accountId } } },
    ]);
    expect((await remove(booked)).code).toBe('booking_not_found');
    const subject = expect.stringMatching(/^Salon du Pont, 9\smars\s2027\sà\s10\sh(\s00)?$/);
    expect(await logged(booked)).toMatchObject([
      { action: 'booking.deleted', adminId: as.accountId, subject, reason: 'Doublon' },
    ]);
  });

  it('takes back what a completed visit earned, and nothing else', async () => {
    const salon = await openFile(booking);
    await salon.ask(loyaltyRoutes.updateLoyaltyProgramme, { body: { enabled: true } });
    const zoe = await salon.add({ firstName: 'Fidèle' });
    const card = () => salon.ask(loyaltyRoutes.getLoyaltyCard, { params: { id: zoe.id } });
    await salon.visit(zoe, 2000);
    const { points } = await card();
    const [visit, coming] = [await salon.visit(zoe, 5000), await salon.bookIn(zoe)];
    const { items } = await list({ search: 'fidele' });
    const earned = (await card()).points - points;
    expect(items.map(({ loyaltyPoints }) => loyaltyPoints)).toEqual([0, earned, points]);

    await remove(visit);
    await remove(coming);

    expect(await card()).toMatchObject({ points, visits: 1, totalSpentCents: 2000 });
  });

  it('leaves the rest of a series, and refuses a repeat of its request', async () => {
    const salon = await named('Salon des habitudes');
    const request = { headers: { 'idempotency-key': randomUUID() } };
    const send = () =>
      salon.tryAdd('03-09 10:00', { repeat: { everyWeeks: 1, count: 3 } }, request);
    const [first] = (await send()).body.bookings;

    await remove(first);

    expect((await send()).code).toBe('idempotency_key_reused');
    expect(await salon.count()).toBe(2);
  });

  itOnPostgres('waits its turn with another admin and the establishment', async () => {
    const salon = await openFile(booking);
    await salon.ask(loyaltyRoutes.updateLoyaltyProgramme, { body: { enabled: true } });
    const zoe = await salon.add();
    await salon.visit(zoe, 2000);
    const booked = await salon.bookIn(zoe);

    const [completion, ...deletions] = await Promise.all([
      salon.setStatus(booked, 'completed'),
      remove(booked),
      remove(booked),
    ]);

    expect([200, 404]).toContain(completion.status);
    expect(deletions.map(({ status }) => status).sort()).toEqual([204, 404]);
    expect(await logged(booked)).toHaveLength(1);
    const card = await salon.ask(loyaltyRoutes.getLoyaltyCard, { params: { id: zoe.id } });
    expect(card).toMatchObject({ visits: 1, totalSpentCents: 2000 });
  });
});
