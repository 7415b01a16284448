import {
  bookingClientRoutes as client,
  bookingProRoutes as pro,
  homeVisitRoutes,
} from '@belle-heure/contracts';
import { itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { openDesk, wall } from '../../test/desk';
import { paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const COLOUR = { title: 'Couleur', priceCents: 4500, durationMinutes: 60 };
const ADDRESS = { street: '3 rue Nationale', postcode: '59000', city: 'Lille' };
const plain = (text: string) => text.replaceAll('\u00a0', ' ');
const statuses = (replies) => replies.map(({ status }) => status).sort();

describe('booking at the desk', () => {
  it('needs only a name, takes drafts and any five-minute time, and is confirmed at once', async () => {
    const desk = await openDesk(booking, { establishment: { listed: false } });
    const draft = await desk.addService({ ...COLOUR, status: 'draft' });
    const made = await desk.add('03-09 09:05', { serviceIds: [desk.cut, draft] });
    expect(made).toMatchObject({
      status: 'confirmed',
      source: 'desk',
      endsAt: paris('03-09 10:35'),
      totalCents: 7300,
      forced: false,
      client: { firstName: 'Odile', lastName: null, phone: null, accountId: null },
    });
    const again = await desk.add('03-10 09:00', { clientId: made.clientId });
    expect(again).toMatchObject({ clientId: made.clientId, client: made.client });
  });

  it('reaches a client by their e-mail or their account, and keeps the team’s notes from them', async () => {
    const desk = await openDesk(booking);
    const newClient = { firstName: 'Odile', phone: '01 99 00 00 01', email: 'Odile@test.example' };
    const byPhone = await desk.add('03-09 09:00', { newClient });
    expect(await desk.news(byPhone)).toMatchObject([
      { silent: false, client: { email: 'odile@test.example', phone: '+33199000001' } },
    ]);

    const online = await desk.book('03-09 10:00');
    const { clientId } = await desk.read(online);
    const next = await desk.add('03-10 10:00', { clientId, teamNotes: 'Souvent en retard' });
    const seen = await booking.ok(client.getBooking, {
      as: online.client,
      params: { id: next.id },
    });
    expect(next.teamNotes).toBe('Souvent en retard');
    expect(JSON.stringify([seen, await desk.news(next)])).not.toContain('retard');
  });

  it('takes a walk-in afterwards without mailing them, but not a mistyped year', async () => {
    const desk = await openDesk(booking);
    expect(await desk.news(await desk.add('02-26 10:00'))).toMatchObject([{ silent: true }]);
    for (const startsAt of ['2072-03-09T09:00:00Z', paris('03-09 09:02')]) {
      const { body } = await desk.tryAdd('03-09 09:00', { startsAt });
      expect(body.errors).toEqual({ startsAt: [expect.any(String)] });
    }
    const nobody = await desk.tryAdd('03-09 09:00', { newClient: null });
    expect(nobody.body.errors).toEqual({ clientId: [expect.any(String)] });
  });

  it('goes beyond the zone, with the fee and the travel time', async () => {
    const desk = await openDesk(booking);
    const body = { radiusKm: 10, travelMinutes: 20, feeCents: 500 };
    await booking.ok(homeVisitRoutes.saveHomeVisitSettings, { as: desk.owner, body });
    const homeVisit = { address: ADDRESS, accessNotes: 'Code 1234' };
    const visit = await desk.add('03-09 09:30', { homeVisit });
    expect(visit).toMatchObject({ totalCents: 3300, homeVisit });

    const tooSoon = await desk.tryAdd('03-09 10:15');
    expect(tooSoon.body.clashes[0].obstacles).toMatchObject([{ kind: 'travel', id: visit.id }]);
    expect(plain(tooSoon.body.detail)).toBe(
      'Il faut 20 min de trajet après le rendez-vous de 9 h 30 à 10 h 00 (Odile).',
    );
    await desk.add('03-09 10:20');
    const atSalon = await desk.edit(visit, { homeVisit: null });
    expect(atSalon.body).toMatchObject({ totalCents: 2800, homeVisit: null });
  });

  it('books once for a key, even when the request is repeated at the same moment', async () => {
    const desk = await openDesk(booking);
    const keyed = { headers: { 'idempotency-key': 'once' } };
    const repeat = { everyWeeks: 1, count: 2 };
    const replies = await Promise.all(
      [1, 2, 3].map(() => desk.tryAdd('03-09 09:00', { repeat }, keyed)),
    );
    for (const reply of replies)
      expect(reply).toMatchObject({ status: 201, body: replies[0].body });
    expect((await desk.tryAdd('03-09 11:00', {}, keyed)).code).toBe('idempotency_key_reused');
    expect(await desk.count()).toBe(2);
  });

  itOnPostgres(
    'gives one time to one of the desk, a block and the clients who race for it',
    async () => {
      const desk = await openDesk(booking);
      const replies = await Promise.all(
        [1, 2, 3, 4].flatMap(() => [
          desk.tryAdd('03-09 10:00'),
          desk.block('03-09 10:00'),
          desk.request('03-09 10:00', { staffId: desk.a }),
        ]),
      );
      expect(statuses(replies)).toEqual([201, ...Array(11).fill(409)]);
    },
  );
});

describe('an overlap', () => {
  it('is a warning that saves nothing, then a logged override that clients never have', async () => {
    const desk = await openDesk(booking);
    const first = await desk.add('03-09 10:00');
    const before = await booking.contents();
    const body = { newClient: { firstName: 'Paul' } };
    const warning = await desk.tryAdd('03-09 10:15', body);
    expect(warning).toMatchObject({ status: 409, code: 'agenda_conflict' });
    expect(plain(warning.body.detail)).toBe('Odile a déjà rendez-vous de 10 h 00 à 10 h 30.');
    expect(await booking.contents()).toEqual(before);
    const online = await desk.request('03-09 10:15', { staffId: desk.a, override: true });
    expect(online.code).toBe('slot_unavailable');

    const forced = await desk.add('03-09 10:15', { ...body, override: true });
    expect(await desk.read(forced)).toMatchObject({
      forced: true,
      history: [{ change: 'created', overridden: true, byName: desk.owner.username }],
    });
    expect((await desk.setStatus(forced, 'completed')).status).toBe(200);
    await desk.setStatus(first, 'cancelled');
    expect((await desk.times('03-09')).slice(0, 5)).toEqual([
      '09:00',
      '09:15',
      '09:30',
      '09:45',
      '10:45',
    ]);
  });

  it('is not logged when there was nothing to override', async () => {
    const desk = await openDesk(booking);
    const made = await desk.add('03-09 10:00', { override: true });
    expect(await desk.read(made)).toMatchObject({
      forced: false,
      history: [{ overridden: false }],
    });
  });

  it('counts clean-up and the hours, and leaves a waiting time free', async () => {
    const desk = await openDesk(booking);
    const waiting = { afterMinutes: 30, minutes: 45 };
    const colour = await desk.addService({ durationMinutes: 105, waiting, cleanUpMinutes: 10 });
    await desk.add('03-09 09:00', { serviceIds: [colour] });
    await desk.add('03-09 09:30');
    const why = async (time: string) => plain((await desk.tryAdd(time)).body.detail);
    expect(await why('03-09 10:50')).toMatch(
      /^Il manque le temps de remise en état après le rendez-vous de 9 h 00/,
    );
    expect(await why('03-09 11:45')).toMatch(
      /ne travaille que de 9 h 00 à 12 h 00 et de 14 h 00 à 18 h 00/,
    );
    expect(await why('03-08 10:00')).toMatch(/ne travaille pas ce jour-là/);
  });

  it('stands in a revival’s way until it is overridden', async () => {
    const desk = await openDesk(booking);
    const first = await desk.add('03-09 10:00');
    await desk.setStatus(first, 'cancelled');
    await desk.book('03-09 10:00');
    expect((await desk.setStatus(first, 'confirmed')).code).toBe('agenda_conflict');
    await desk.setStatus(first, 'confirmed', { override: true });
    const { forced, history } = await desk.read(first);
    expect([forced, history.at(-1)]).toMatchObject([
      true,
      { status: 'confirmed', overridden: true },
    ]);
  });
});

describe('editing', () => {
  it('moves over its own time or to a colleague, and a refused move keeps the original', async () => {
    const desk = await openDesk(booking);
    const made = await desk.add('03-09 14:00', { durationMinutes: 60 });
    const { body: moved } = await desk.edit(made, { startsAt: paris('03-09 14:30') });
    expect(wall(moved.endsAt)).toBe('03-09 15:30');
    await desk.book('03-09 14:00');
    expect((await desk.edit(moved, { startsAt: paris('03-09 14:15') })).code).toBe(
      'agenda_conflict',
    );
    expect(await desk.read(made)).toMatchObject(moved);

    const passed = await desk.edit(moved, { startsAt: paris('03-09 14:15'), staffId: desk.b });
    expect(passed.body).toMatchObject({ staff: { name: 'B' }, forced: false });
    expect(await desk.times('03-09')).toContain('14:30');
  });

  it('asks again only for time that is newly taken, and ends a forcing that is over', async () => {
    const desk = await openDesk(booking);
    const under = await desk.add('03-09 10:00');
    const over = await desk.add('03-09 10:15', { override: true });
    expect((await desk.edit(under, { teamNotes: 'Un thé' })).body.forced).toBe(false);
    const { body: shorter } = await desk.edit(over, { durationMinutes: 20 });
    expect(shorter.forced).toBe(true);
    expect((await desk.edit(shorter, { durationMinutes: 45 })).code).toBe('agenda_conflict');
    expect((await desk.edit(shorter, { startsAt: paris('03-09 11:00') })).body.forced).toBe(false);
  });

  it('keeps a booked service’s price when another is added, and shares a price set by hand', async () => {
    const desk = await openDesk(booking);
    const colour = await desk.addService(COLOUR);
    const made = await desk.add('03-09 09:00', { priceCents: 2000 });
    const { body: both } = await desk.edit(made, { serviceIds: [desk.cut, colour] });
    expect(both).toMatchObject({ totalCents: 6500, endsAt: paris('03-09 10:30') });
    const { body } = await desk.edit(both, { priceCents: 6000 });
    expect(body).toMatchObject({
      totalCents: 6000,
      lines: [{ priceCents: 1846 }, { priceCents: 4154 }],
    });
  });

  it('tells the client only what concerns them, and keeps their reminder', async () => {
    const desk = await openDesk(booking);
    let current = await desk.add('03-09 09:00');
    for (const edit of [
      { durationMinutes: 45 },
      { teamNotes: 'Un thé' },
      { teamNotes: 'Un thé' },
      { priceCents: 3000 },
      { startsAt: paris('03-09 10:00') },
      { durationMinutes: 50 },
    ]) {
      current = (await desk.edit(current, edit)).body;
    }
    const due = await booking.sql(
      'SELECT reminder_due_at AS at FROM booking.booking WHERE id = $1',
      [current.id],
    );
    expect(due).toEqual([{ at: new Date(paris('03-08 10:00')) }]);
    booking.setClock(paris('03-09 10:10'));
    await desk.edit(current, { priceCents: 3500 });

    const told = (await desk.news(current)).map(
      ({ lastChange, silent }) => !silent && lastChange.change,
    );
    expect(told).toEqual(['created', false, false, 'edited', 'moved', false, false]);
  });

  it('tells the later of two editors, and keeps the first one’s change', async () => {
    const desk = await openDesk(booking);
    const made = await desk.add('03-09 09:00');
    const times = ['03-09 10:00', '03-09 11:00', '03-09 15:00'];
    const replies = await Promise.all(
      times.map((time) => desk.edit(made, { startsAt: paris(time) })),
    );
    const [won, ...lost] = replies.toSorted((a, b) => a.status - b.status);
    expect(lost.map(({ code }) => code)).toEqual(['booking_changed', 'booking_changed']);
    expect(await desk.read(made)).toMatchObject({ ...won.body, version: 2 });
  });
});

it('finds bookings by name, phone or service, whatever the accents and spacing', async () => {
  const [desk, rival] = [await openDesk(booking), await openDesk(booking)];
  const newClient = { firstName: 'Zoé', lastName: 'Lœuillet-N’Diaye', phone: '06 39 98 12 34' };
  const zoe = await desk.add('03-09 09:00', { newClient });
  const odile = await desk.add('03-09 10:00');
  await desk.edit(odile, { serviceIds: [await desk.addService({ title: 'Épilation' })] });
  await rival.add('03-09 09:00', { newClient });
  const found = async (q: string, query = {}) =>
    (await booking.ok(pro.listProBookings, { as: desk.owner, query: { q, ...query } })).items.map(
      ({ id }) => id,
    );

  for (const q of ['zoe', 'LOEUIL zo', "n'diaye", '0639981234', '+33 6 39 98', '12.34', 'coupe']) {
    expect([q, await found(q)]).toEqual([q, [zoe.id]]);
  }
  expect(await found('odile epil')).toEqual([odile.id]);
  for (const q of ['%', '_', 'zoe epil', "' OR 1=1 --"]) expect(await found(q)).toEqual([]);
  expect(await found('zoe', { status: 'no_show' })).toEqual([]);
  expect(await found(' ')).toHaveLength(2);
});
