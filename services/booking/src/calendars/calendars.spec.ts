import {
  bookingExportRoutes,
  bookingProRoutes,
  calendarRoutes as routes,
} from '@belle-heure/contracts';
import { Clock, LOGGER } from '@belle-heure/service-kit';
import { eventually, expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { calendar, event, morning, TUESDAYS, TWELFTH } from '../../test/calendar-files';
import { calendarHost } from '../../test/calendar-host';
import { openCalendars } from '../../test/calendars';
import { wall } from '../../test/desk';
import { paris } from '../../test/salon';
import { openFullSalon } from '../../test/waiting-list';
import { bookingService } from '../definition';
import { CalendarKeeper } from './calendar-keeper';
import { CalendarsSweep } from './calendars.sweep';
import { Network } from './fetching/network';
import { READINGS_PER_MINUTE } from './reading-turns';

const host = calendarHost();
const booking = serviceUnderTest(bookingService);
beforeAll(() => {
  Object.assign(booking.running.app.get(Network), { resolve: host.resolve, connect: host.connect });
});
// Or a later test's clock would make them due.
afterEach(() => booking.sql('DELETE FROM booking.outside_calendar'));

const SECRET_PAGE = 'agenda.example/prive-7f3a9c/basic.ics';
const sweep = () => booking.running.app.get(CalendarsSweep).run();

describe('a file', () => {
  it('blocks Tuesdays at 10:00 local from 9 March, except the 16th', async () => {
    const salon = await openCalendars(booking);
    expect((await salon.upload(TUESDAYS)).body).toMatchObject({ host: null, failure: null });
    for (const day of ['03-09', '03-23', '03-30']) {
      expect((await salon.times(day)).slice(0, 4)).toEqual(['09:00', '09:15', '09:30', '11:00']);
    }
    expect(await salon.times('03-16')).toContain('10:00');
    expect(await salon.times('03-09', { staffId: salon.b })).toContain('10:00');
    expect((await salon.request('03-09 10:00', { staffId: salon.a })).code).toBe(
      'slot_unavailable',
    );
    expect(await booking.traces('kiné', 'Tilleul', 'kine@agenda.example')).toEqual([]);
  });

  it('blocks the 12th and not the 13th for an all-day event from 12 to 13 March', async () => {
    const salon = await openCalendars(booking);
    await salon.upload(event(TWELFTH));
    expect(await salon.times('03-12')).toEqual([]);
    expect(await salon.times('03-13')).toEqual(await salon.times('03-20'));
    expect((await salon.tryAdd('03-12 10:00')).body.detail).toBe(
      'Le créneau est occupé dans un agenda externe toute la journée.',
    );
  });

  it('can count its transparent days, be replaced and be removed', async () => {
    const salon = await openCalendars(booking);
    const { id } = (await salon.upload(event(TWELFTH, 'TRANSP:TRANSPARENT'))).body;
    const request = { as: salon.owner, params: { id } };
    expect(await salon.times('03-12')).toContain('10:00');
    await booking.ok(routes.editCalendar, { ...request, body: { countAllDay: true } });
    const refused = await booking.call(routes.replaceCalendarFile, {
      ...request,
      file: Buffer.from('Nom;Prénom'),
    });
    expect([refused.code, await salon.times('03-12')]).toEqual(['unreadable_calendar', []]);

    await booking.ok(routes.replaceCalendarFile, {
      ...request,
      file: Buffer.from(calendar(TUESDAYS)),
    });
    expect(await salon.times('03-12')).toContain('10:00');
    expect(await salon.times('03-09')).not.toContain('10:00');
    await booking.ok(routes.removeCalendar, request);
    expect(await salon.times('03-09')).toContain('10:00');
  });

  it('is rolled forward as time passes', async () => {
    const salon = await openCalendars(booking);
    await salon.upload(TUESDAYS);
    booking.setClock('2028-06-01T08:00:00Z');
    await sweep();
    await eventually(async () => {
      const times = await salon.times('', { from: '2028-06-06', to: '2028-06-06' });
      expect(times.slice(0, 4)).toEqual(['09:00', '09:15', '09:30', '11:00']);
    });
  });

  it('keeps the bookings that it covers, shows in the agenda and warns the desk', async () => {
    const salon = await openCalendars(booking);
    const kept = await salon.add('03-23 10:00');
    expect((await salon.upload(TUESDAYS)).body.clashCount).toBe(1);
    await salon.upload(TUESDAYS);
    expect((await salon.read(kept)).status).toBe('confirmed');
    const [{ holds }, other] = (await salon.view('03-09')).days[0].staff;
    expect([holds, other.holds]).toEqual([
      [
        {
          kind: 'outside',
          label: 'Occupé (agenda externe)',
          startsAt: paris('03-09 10:00'),
          endsAt: paris('03-09 11:00'),
        },
      ],
      [],
    ]);
    expect((await salon.tryAdd('03-09 10:30')).body.detail).toMatch(
      /^Le créneau est occupé dans un agenda externe de 10\sh(\s00)? à 11\sh(\s00)?\.$/,
    );
    expect((await salon.tryAdd('03-09 10:30', { override: true })).status).toBe(201);
  });
});

describe('an address', () => {
  it('is refreshed, keeps its last good copy on failure, and is never shown or logged', async () => {
    const salon = await openCalendars(booking);
    const added = await salon.follow(host.serve(SECRET_PAGE, calendar(TUESDAYS)));
    expect(added.body).toMatchObject({ host: 'agenda.example', failure: null });

    host.serve(SECRET_PAGE, calendar(TUESDAYS).slice(0, 60));
    booking.setClock(paris('03-01 08:40'));
    await sweep();
    await eventually(async () => expect((await salon.calendars())[0].failure).not.toBeNull());
    const [{ readAt, failure }] = await salon.calendars();
    expect([readAt, wall(failure.at), failure.message]).toEqual([
      added.body.readAt,
      expect.stringMatching(/^03-01 08:4/),
      expect.stringContaining('incomplet'),
    ]);
    expect(await salon.times('03-09')).not.toContain('10:00');

    host.serve(SECRET_PAGE, calendar(event(morning('0310'))));
    const request = { as: salon.owner, params: { id: added.body.id } };
    expect(await booking.ok(routes.refreshCalendar, request)).toMatchObject({
      failure: null,
      busyCount: 1,
    });
    expect(await salon.times('03-09')).toContain('10:00');
    expect(await salon.times('03-10')).not.toContain('10:00');

    const exported = await booking.ok(bookingExportRoutes.exportBookingData, { as: salon.owner });
    expect(exported.outsideCalendars).toMatchObject([{ host: 'agenda.example', busyTimes: [{}] }]);
    expect(
      JSON.stringify([added.body, await salon.members(), exported, booking.logs]),
    ).not.toContain('7f3a9c');
    expect(await booking.traces('7f3a9c')).toEqual([]);
  });

  it('is reported once when it has gone a day unread, and again after a recovery', async () => {
    const salon = await openCalendars(booking);
    const { id, readAt } = (await salon.follow(host.serve(SECRET_PAGE, calendar(TUESDAYS)))).body;
    async function reportsAt(time, page = 'Erreur') {
      host.serve(SECRET_PAGE, page);
      booking.setClock(paris(time));
      await booking.running.app.get(CalendarKeeper).refresh(id);
      return booking.published('booking.calendar.stalled', id);
    }
    expect(await reportsAt('03-02 07:30')).toEqual([]);
    const first = [{ providerId: salon.id, readAt, reason: expect.stringContaining('iCal') }];
    expect(await reportsAt('03-02 09:00')).toMatchObject(first);
    expect(await reportsAt('03-04 09:00')).toHaveLength(1);
    await reportsAt('03-04 10:00', calendar(TUESDAYS));
    expect(await reportsAt('03-04 11:00')).toHaveLength(1);
    expect(await reportsAt('03-05 11:00')).toHaveLength(2);
    expect(await booking.traces('7f3a9c')).toEqual([]);
  });

  it('is checked again at each refresh, and one that fails at first is not kept', async () => {
    const salon = await openCalendars(booking);
    const address = host.serve(SECRET_PAGE, calendar(TUESDAYS));
    const { id } = (await salon.follow(address)).body;
    host.names.set('agenda.example', ['10.0.0.5']);
    const { failure } = await booking.ok(routes.refreshCalendar, {
      as: salon.owner,
      params: { id },
    });
    expect(failure.message).toContain('aucun site public');
    expect((await salon.follow(address)).code).toBe('unreadable_calendar');
    expect([host.connections.length, (await salon.calendars()).length]).toEqual([1, 1]);
  });

  it('is fetched by one replica, with no lock held and no wait for a slow host', async () => {
    const [slow, quick] = [await openCalendars(booking), await openCalendars(booking)];
    await slow.follow(host.serve('slow.example/', calendar()));
    await quick.follow(host.serve('quick.example/', calendar()));
    const waiting = [];
    host.serve('slow.example/', (response) => waiting.push(response));
    host.serve('quick.example/', calendar(TUESDAYS));
    host.requests.length = 0;

    const { app } = booking.running;
    const replica = new CalendarsSweep(
      booking.dataSource,
      app.get(CalendarKeeper),
      app.get(Clock),
      app.get(LOGGER),
    );
    booking.setClock(paris('03-01 08:40'));
    await Promise.all([sweep(), replica.run(), replica.run()]);
    await eventually(async () => expect(await quick.times('03-09')).not.toContain('10:00'));
    await eventually(() => expect(waiting).toHaveLength(1));
    await slow.book('03-10 10:00');
    waiting[0].end(calendar(TUESDAYS));
    await eventually(async () => expect(await slow.times('03-09')).not.toContain('10:00'));
    expect(host.requests.sort()).toEqual(['quick.example/', 'slow.example/']);
    await replica.onModuleDestroy();
  });
});

it('offers the waiting list a time only once no calendar holds it', async () => {
  const salon = await openFullSalon(booking);
  const as = salon.owner;
  const file = Buffer.from(calendar(TUESDAYS));
  const { id } = await booking.ok(routes.addCalendarByFile, {
    as,
    query: { staffId: salon.a },
    file,
  });
  const waiter = await salon.wait();
  await salon.cancel(salon.ten);
  expect(await waiter.offered()).toBeNull();
  await booking.ok(routes.removeCalendar, { as, params: { id } });
  expect(await waiter.offered()).toBe('03-09 10:00');
});

it('limits a person’s calendars, and an establishment’s readings', async () => {
  const salon = await openCalendars(booking);
  for (let count = 0; count < 5; count += 1) await salon.upload([]);
  expect((await salon.upload([])).code).toBe('too_many_calendars');
  const tryAddress = async () =>
    (await salon.follow('https://a.example/', { staffId: salon.b })).code;
  for (let count = 5; count < READINGS_PER_MINUTE; count += 1) await tryAddress();
  expect(await tryAddress()).toBe('too_many_readings');
  booking.setClock(paris('03-01 08:10'));
  expect(await tryAddress()).toBe('unreadable_calendar');
});

it('lets a staff member manage their own, and nobody else’s', async () => {
  const [salon, rival] = [await openCalendars(booking), await openCalendars(booking)];
  const params = { id: (await salon.upload(TUESDAYS)).body.id };
  expect((await salon.upload([], { as: salon.colleague, staffId: salon.b })).status).toBe(201);
  expect(await salon.members(salon.colleague)).toMatchObject([{ name: 'B', calendars: [{}] }]);
  for (const as of [salon.colleague, rival.owner]) {
    const replies = [
      await salon.upload([], { as }),
      await salon.follow('https://a.example/', { as }),
      await booking.call(routes.refreshCalendar, { as, params }),
      await booking.call(routes.editCalendar, { as, params, body: { countAllDay: true } }),
      await booking.call(routes.replaceCalendarFile, { as, params, file: Buffer.from(calendar()) }),
      await booking.call(routes.removeCalendar, { as, params }),
      await booking.call(routes.createCalendarFeed, { as, body: { staffId: salon.a } }),
      await booking.call(routes.revokeCalendarFeed, { as, params: { id: salon.a } }),
    ];
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 404));
  }
  expect(host.lookUps).toEqual([]);
});

it('forgets calendars with an access, a place in the agenda, or the establishment', async () => {
  const salon = await openCalendars(booking);
  const left = async () =>
    (await booking.sql('SELECT name FROM booking.outside_calendar ORDER BY name')).map(
      ({ name }) => name,
    );
  await salon.upload(TUESDAYS, { name: 'A' });
  await salon.upload(TUESDAYS, { name: 'Pour B', staffId: salon.b });
  await salon.upload(TUESDAYS, { name: 'Par B', staffId: salon.b, as: salon.colleague });
  await salon.publish();
  const ended = { id: salon.colleague.accountId, staffId: salon.b, sessionIds: [randomUUID()] };
  await booking.receive('identity.staff-access.ended', ended);
  expect(await left()).toEqual(['A', 'Pour B']);
  await booking.ok(bookingProRoutes.updateStaff, {
    as: salon.owner,
    params: { id: salon.b },
    body: { active: false },
  });
  expect(await left()).toEqual(['A']);
  await booking.closeEstablishment(salon.owner);
  expect([await left(), await booking.traces(salon.owner.accountId)]).toEqual([
    [],
    expect.not.arrayContaining([expect.stringContaining('calendar')]),
  ]);
});

it('refuses bad input, and stores nothing', async () => {
  const { owner: as, a: staffId } = await openCalendars(booking);
  const address = host.serve('a.example/', calendar());
  const body = { staffId, address, name: 'Perso', countAllDay: true };
  await expectBadInputRefused(booking, routes.addCalendarByAddress, { as, body });
  const query = { staffId, name: 'Perso', countAllDay: 'true' };
  await expectBadInputRefused(booking, routes.addCalendarByFile, {
    as,
    query,
    file: Buffer.from(calendar()),
  });
});
