import {
  bookingProRoutes as pro,
  deskRoutes as routes,
  planningRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import { openDesk, wall } from '../../test/desk';
import { paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const ADDRESS = { street: '3 rue Nationale', postcode: '59000', city: 'Lille' };
const hoursOf = ({ startsAt, endsAt }) => `${wall(startsAt).slice(6)}-${wall(endsAt).slice(6)}`;

describe('a day or a week', () => {
  it('has the openings, absences, blocks and the parts of each booking', async () => {
    const desk = await openDesk(booking);
    const waiting = { afterMinutes: 30, minutes: 45 };
    const colour = await desk.addService({ durationMinutes: 105, waiting, cleanUpMinutes: 10 });
    await desk.add('03-09 09:00', { serviceIds: [colour] });
    await desk.setStatus(await desk.add('03-09 11:00'), 'cancelled');
    await desk.add('03-10 09:00');
    await desk.block('03-09 12:00', { label: 'Déjeuner' });
    const afternoon = [{ start: '14:00', end: '18:00' }];
    const dates = { from: '2027-03-09', to: '2027-03-09' };
    await booking.ok(planningRoutes.addException, {
      as: desk.owner,
      body: { kind: 'closed', staffId: desk.b, ...dates, hours: afternoon, label: 'Formation' },
    });

    const { days, bookings, blocks } = await desk.view('03-09');
    const [a, b] = days[0].staff;
    expect(a.openings.map(hoursOf)).toEqual(['09:00-12:00', '14:00-18:00']);
    expect(b.openings.map(hoursOf)).toEqual(['09:00-12:00']);
    expect([a.absences, b.absences]).toMatchObject([[], [{ label: 'Formation' }]]);
    expect(
      bookings.map(({ parts }) => parts.map((part) => `${part.kind} ${hoursOf(part)}`)),
    ).toEqual([
      ['work 09:00-09:30', 'waiting 09:30-10:15', 'work 10:15-10:45', 'clean_up 10:45-10:55'],
    ]);
    expect(blocks).toMatchObject([{ label: 'Déjeuner', endsAt: paris('03-09 13:00') }]);
    const away = await desk.tryAdd('03-09 15:00', { staffId: desk.b });
    expect(away.body.detail).toBe('B n’est pas disponible (Formation).');
  });

  it('runs from Monday to Sunday, and names a holiday', async () => {
    const desk = await openDesk(booking, { policy: { closedOnHolidays: true } });
    for (const time of ['03-21 23:30', '03-22 00:00', '03-28 23:30', '03-29 00:00']) {
      await desk.add(time, { override: true });
    }
    const { days, bookings } = await desk.view('03-28', 'week');
    expect([days.length, days[0].date]).toEqual([7, '2027-03-22']);
    expect(bookings.map(({ startsAt }) => wall(startsAt))).toEqual(['03-22 00:00', '03-28 23:30']);
    expect((await desk.view('05-01')).days[0].staff[0]).toMatchObject({
      openings: [],
      absences: [{ label: 'Fête du Travail' }],
    });
  });

  it('opens on the establishment’s today', async () => {
    const desk = await openDesk(booking, { establishment: { timeZone: 'America/Martinique' } });
    booking.setClock('2027-03-02T02:00:00Z');
    const view = await booking.ok(routes.getAgendaDays, { as: desk.owner });
    expect(view).toMatchObject({ today: '2027-03-01', days: [{ date: '2027-03-01' }] });
    expect(view.now).toMatch(/^2027-03-02T02:0/);
  });

  it('keeps the column of someone who has left, on the days when they have bookings', async () => {
    const desk = await openDesk(booking);
    await desk.add('03-09 09:00', { staffId: desk.b });
    await booking.ok(pro.updateStaff, {
      as: desk.owner,
      params: { id: desk.b },
      body: { active: false },
    });
    expect((await desk.view('03-09')).staff).toMatchObject([{ active: true }, { active: false }]);
    expect((await desk.view('03-10')).staff).toHaveLength(1);
  });

  it('asks a brand new establishment to wait', async () => {
    const reply = await booking.call(routes.getAgendaDays, {
      as: await booking.tokens.professional(),
    });
    expect(reply).toMatchObject({ status: 409, code: 'establishment_not_ready' });
  });
});

describe('blocked time', () => {
  it('is named by its days when it spans several', async () => {
    const desk = await openDesk(booking);
    await desk.block('03-09 11:00', { durationMinutes: 1440 });
    const { body } = await desk.block('03-10 09:00');
    expect(body.detail).toMatch(/bloqué du mardi 9\smars.* au mercredi 10\smars/);
  });

  it('is kept from clients while it is moved and resized, and each change is announced', async () => {
    const desk = await openDesk(booking);
    const announced = async () =>
      (await booking.published('booking.agenda.changed', desk.id)).length;
    const before = await announced();
    const [block] = (await desk.block('03-09 09:00', { label: 'Banque' })).body.blocks;
    expect((await desk.times('03-09'))[0]).toBe('10:00');
    expect((await desk.tryAdd('03-09 09:30')).body.detail).toContain('(Banque)');

    const { body: moved } = await desk.editBlock(block, {
      startsAt: paris('03-09 09:30'),
      durationMinutes: 120,
    });
    expect(moved).toMatchObject({ label: 'Banque', endsAt: paris('03-09 11:30') });
    expect((await desk.times('03-09')).slice(0, 2)).toEqual(['09:00', '11:30']);
    expect((await desk.editBlock(block, { label: 'Poste' })).code).toBe('block_changed');

    await booking.ok(routes.deleteBlock, { as: desk.owner, params: { id: block.id } });
    expect(await desk.times('03-09')).toContain('10:00');
    expect((await announced()) - before).toBe(3);
  });

  it('covers a booking only by an override, and then outlasts it', async () => {
    const desk = await openDesk(booking);
    const under = await desk.add('03-09 09:00');
    expect((await desk.block('03-09 09:00')).code).toBe('agenda_conflict');
    const [block] = (await desk.block('03-09 09:00', { override: true })).body.blocks;
    expect((await desk.editBlock(block, { label: 'Urgence' })).status).toBe(200);
    await desk.setStatus(under, 'cancelled');
    expect((await desk.times('03-09'))[0]).toBe('10:00');
  });

  it('repeats in wall time, and is freed for one date or from a date on', async () => {
    const desk = await openDesk(booking);
    const { blocks } = (await desk.block('03-16 12:00', { repeat: { everyWeeks: 1, count: 5 } }))
      .body;
    const remove = ({ id }, scope) =>
      booking.ok(routes.deleteBlock, { as: desk.owner, params: { id }, query: { scope } });
    await remove(blocks[1], 'one');
    await remove(blocks[3], 'following');
    const views = await Promise.all(
      ['03-16', '03-23', '03-30', '04-06', '04-13'].map((day) => desk.view(day)),
    );
    const left = views.flatMap((view) => view.blocks.map(({ startsAt }) => wall(startsAt)));
    expect(left).toEqual(['03-16 12:00', '03-30 12:00']);
  });
});

it('is closed to another establishment', async () => {
  const [desk, rival] = [await openDesk(booking), await openDesk(booking)];
  const made = await desk.add('03-09 09:00');
  const [block] = (await desk.block('03-09 10:00')).body.blocks;
  const own = await rival.add('03-10 09:00');
  const [ownBlock] = (await rival.block('03-10 10:00')).body.blocks;
  const before = await booking.contents();
  const as = rival.owner;
  const replies = await Promise.all([
    rival.tryAdd('03-09 15:00', { clientId: made.clientId }),
    rival.tryAdd('03-09 15:00', { serviceIds: [desk.cut] }),
    rival.tryAdd('03-09 15:00', { staffId: desk.a, override: true }),
    rival.edit(made, { teamNotes: 'Non' }),
    rival.edit(own, { staffId: desk.a, override: true }),
    rival.edit(own, { serviceIds: [desk.cut] }),
    rival.block('03-09 15:00', { staffId: desk.a, override: true }),
    rival.editBlock(block, { label: 'Non' }),
    rival.editBlock(ownBlock, { staffId: desk.a, override: true }),
    booking.call(routes.deleteBlock, { as, params: { id: block.id } }),
    booking.call(routes.cancelFollowingBookings, {
      as,
      params: { id: made.id },
      body: { expectedVersion: 1 },
    }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 404));
  expect(await booking.contents()).toEqual(before);
  expect(await rival.view('03-09')).toMatchObject({ bookings: [], blocks: [] });
});

it('refuses bad input, and stores nothing', async () => {
  const desk = await openDesk(booking);
  const as = desk.owner;
  const { id } = await desk.add('03-09 09:00');
  const [block] = (await desk.block('03-10 09:00')).body.blocks;
  const at = (time: string) => ({
    staffId: desk.a,
    startsAt: paris(time),
    durationMinutes: 45,
    override: true,
  });
  const repeat = { everyWeeks: 1, count: 2, skipDates: ['2027-04-01'] };
  const homeVisit = { address: ADDRESS, accessNotes: 'Code 1234' };
  const details = { serviceIds: [desk.cut], priceCents: 3000, teamNotes: 'Un thé', homeVisit };
  const newClient = { firstName: 'A', lastName: 'B', phone: '0199001234', email: 'a@test.example' };
  const blockParams = { id: block.id };

  for (const [route, request] of [
    [routes.getAgendaDays, { query: { date: '2027-03-09', span: 'week' } }],
    [pro.listProBookings, { query: { q: 'zoe' } }],
    [routes.createDeskBooking, { body: { ...at('03-11 09:00'), ...details, newClient, repeat } }],
    [
      routes.editDeskBooking,
      { params: { id }, body: { ...at('03-09 10:00'), ...details, expectedVersion: 1 } },
    ],
    [routes.cancelFollowingBookings, { params: { id }, body: { expectedVersion: 2 } }],
    [routes.createBlock, { body: { ...at('03-12 09:00'), label: 'Banque', repeat } }],
    [
      routes.editBlock,
      { params: blockParams, body: { ...at('03-10 10:00'), label: 'Poste', expectedVersion: 1 } },
    ],
    [routes.deleteBlock, { params: blockParams, query: { scope: 'one' } }],
  ]) {
    await expectBadInputRefused(booking, route, { as, ...request });
  }
}, 60_000);
