import {
  bookingClientRoutes,
  bookingProRoutes as pro,
  deskRoutes,
  planningRoutes as routes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import { decodeJwt } from 'jose';
import { ESTABLISHMENT, openSalon, paris, TUESDAY_TO_SATURDAY } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const period = (from, to = from) => ({ from: `2027-${from}`, to: `2027-${to}` });
const closed = (days, fields = {}) => ({ kind: 'closed', ...days, ...fields });
const open = (days, start, end) => ({ kind: 'open', ...days, hours: [{ start, end }] });

async function plannedSalon(options = {}) {
  const salon = await openSalon(booking, { policy: { instantConfirmation: true }, ...options });
  const as = salon.owner;
  return {
    ...salon,
    as,
    add: (body) => booking.ok(routes.addException, { as, body }),
    update: (body) => booking.ok(pro.updateOwnAgenda, { as, body }),
    stranded: async () =>
      (await booking.ok(routes.listStranded, { as })).items.map(({ id, reason }) => [id, reason]),
  };
}

describe('time off', () => {
  it('leaves B bookable, and lists A’s bookings until each is dealt with', async () => {
    const salon = await plannedSalon();
    const [first, second] = [await salon.book('03-09 10:00'), await salon.book('03-09 15:00')];
    await salon.book('03-09 10:00', { staffId: salon.b });
    await salon.book('03-10 10:00');
    await salon.add(closed(period('03-09'), { staffId: salon.a }));

    expect(await salon.times('03-09')).toEqual([]);
    expect(await salon.times('03-09', { staffId: salon.b })).toContain('09:00');
    expect((await salon.request('03-09 09:00', { staffId: salon.a })).status).toBe(409);
    expect((await booking.ok(routes.listStranded, { as: salon.as })).items).toMatchObject([
      { id: first.id, date: '2027-03-09', titles: ['Coupe'], staff: { id: salon.a } },
      { id: second.id, reason: 'time_off' },
    ]);
    expect(await salon.read(first)).toMatchObject({ status: 'confirmed', version: 1 });

    await booking.ok(deskRoutes.editDeskBooking, {
      as: salon.as,
      params: { id: first.id },
      body: { startsAt: paris('03-09 11:00'), staffId: salon.b, expectedVersion: 1 },
    });
    expect(await salon.stranded()).toEqual([[second.id, 'time_off']]);
    await salon.setStatus(second, 'cancelled');
    expect(await salon.stranded()).toEqual([]);
  });

  it('can take part of a day, be changed, and be given back', async () => {
    const salon = await plannedSalon();
    const { id: visit } = await salon.book('03-09 15:00');
    const part = (start, end) =>
      closed(period('03-09'), { staffId: salon.a, hours: [{ start, end }] });
    const request = { as: salon.as, params: { id: (await salon.add(part('09:30', '15:00'))).id } };
    expect((await salon.times('03-09')).slice(0, 2)).toEqual(['09:00', '15:30']);
    expect(await salon.stranded()).toEqual([]);

    await booking.ok(routes.replaceException, { ...request, body: part('15:15', '18:00') });
    expect(await salon.stranded()).toEqual([[visit, 'time_off']]);
    await booking.ok(routes.deleteException, request);
    expect(await salon.stranded()).toEqual([]);
    expect((await salon.times('03-09')).at(-1)).toBe('17:30');
  });
});

describe('holidays', () => {
  it('close nothing until asked to, and then give way to a dated opening', async () => {
    const salon = await plannedSalon();
    expect(await salon.times('05-01')).not.toEqual([]);
    await salon.update({ policy: { closedOnHolidays: true } });
    await salon.add(open(period('05-08'), '10:00', '11:00'));
    expect([await salon.times('05-01'), await salon.times('05-06')]).toEqual([[], []]);
    expect(await salon.times('05-08')).toEqual(['10:00', '10:15', '10:30']);
    await salon.book('05-08 10:00');
  });

  it('include Good Friday in Strasbourg, and not in Lyon', async () => {
    const policy = { closedOnHolidays: true };
    const address = { ...ESTABLISHMENT.address, postcode: '67000', city: 'Strasbourg' };
    const strasbourg = await plannedSalon({ policy, establishment: { address } });
    expect(await strasbourg.times('03-26')).toEqual([]);
    expect(await (await plannedSalon({ policy })).times('03-26')).not.toEqual([]);
    const { holidays } = await booking.ok(routes.getPlanning, { as: strasbourg.as });
    expect(holidays[0]).toEqual({ date: '2027-03-26', name: 'Vendredi saint' });
  });
});

describe('stranded bookings', () => {
  it('come from hours, closures, holidays and departures alike, until they are past', async () => {
    const salon = await plannedSalon();
    const ids = [];
    for (const time of ['03-09 17:00', '03-10 10:00', '05-06 10:00']) {
      ids.push((await salon.book(time)).id);
    }
    const withB = await salon.book('03-11 10:00', { staffId: salon.b });
    const tuesday = [{ start: '09:00', end: '17:15' }];
    await salon.update({ hours: { ...TUESDAY_TO_SATURDAY, tuesday } });
    await salon.add(closed(period('03-10')));
    await salon.update({ policy: { closedOnHolidays: true } });
    const params = { id: salon.b };
    await booking.ok(pro.updateStaff, { as: salon.as, params, body: { active: false } });

    expect(await salon.stranded()).toEqual([
      [ids[0], 'outside_hours'],
      [ids[1], 'closure'],
      [withB.id, 'staff_inactive'],
      [ids[2], 'holiday'],
    ]);
    booking.setClock(paris('03-12 08:00'));
    expect(await salon.stranded()).toEqual([[ids[2], 'holiday']]);
  });

  it('leave the list when kept, and come back only for a new reason', async () => {
    const salon = await plannedSalon();
    const { id } = await salon.book('03-09 17:00');
    await salon.add(open(period('03-09'), '09:00', '12:00'));
    await booking.ok(routes.keepStranded, { as: salon.as, params: { id } });
    await salon.update({ policy: { stepMinutes: 20 } });
    expect(await salon.stranded()).toEqual([]);
    await salon.add(closed(period('03-09'), { staffId: salon.a }));
    expect(await salon.stranded()).toEqual([[id, 'time_off']]);
  });

  it('miss no booking that races a closure', async () => {
    const salon = await plannedSalon();
    const replies = await Promise.all([
      salon.request('03-09 09:00'),
      salon.request('03-09 10:00'),
      salon.add(closed(period('03-09'))),
      salon.request('03-09 11:00'),
    ]);
    const booked = replies.filter(({ status }) => status === 201).map(({ body }) => body.id);
    expect((await salon.stranded()).map(([id]) => id)).toEqual(booked);
  });
});

it('announces closures in public, without their labels or one person’s leave', async () => {
  const salon = await plannedSalon({ policy: { closedOnHolidays: true } });
  await salon.add(closed(period('03-12', '03-22'), { label: 'Travaux' }));
  await salon.add(closed(period('04-06'), { staffId: salon.a }));
  await salon.add(closed(period('04-29', '04-30')));
  const agenda = await booking.ok(bookingClientRoutes.getAgenda, { params: { id: salon.id } });
  expect(agenda.closures).toEqual([period('03-12', '03-20'), period('04-29', '05-01')]);
  expect(JSON.stringify(agenda)).not.toContain('Travaux');
});

it('gives an impossible period a field error, and changes nothing', async () => {
  const salon = await plannedSalon();
  await salon.add(closed(period('08-01', '08-21')));
  const before = await booking.contents();
  for (const [field, body] of [
    ['to', closed(period('03-10', '03-09'))],
    ['to', closed(period('02-27'))],
    ['to', closed({ from: '2027-03-09', to: '2028-03-09' })],
    ['from', closed(period('02-30', '03-09'))],
    ['hours', { kind: 'open', ...period('03-09') }],
    ['hours.0.end', open(period('03-09'), '18:00', '09:00')],
    ['from', open(period('08-14'), '09:00', '12:00')],
  ]) {
    const reply = await booking.call(routes.addException, { as: salon.as, body });
    expect(Object.keys(reply.body.errors)).toEqual([field]);
  }
  expect(await booking.contents()).toEqual(before);
});

it('refuses bad input, other establishments and staff', async () => {
  const [salon, rival] = [await plannedSalon(), await plannedSalon()];
  const visit = await salon.book('03-09 10:00');
  const body = { ...open(period('03-09'), '14:00', '15:00'), staffId: salon.a, label: 'Matin' };
  const params = { id: (await salon.add(body)).id };
  const colleague = await booking.tokens.professional(salon.owner);
  expect((await booking.ok(routes.getPlanning, { as: rival.as })).exceptions).toEqual([]);
  expect(await rival.stranded()).toEqual([]);

  for (const [route, request, refusal] of [
    [routes.keepStranded, { params: { id: visit.id } }, 'booking_not_found'],
    [routes.addException, { body }, 'staff_not_found'],
    [routes.replaceException, { params, body: { ...body, staffId: null } }, 'exception_not_found'],
    [routes.deleteException, { params }, 'exception_not_found'],
    [routes.orderStaff, { body: { ids: [salon.b, salon.a] } }, 'team_changed'],
  ]) {
    expect((await booking.call(route, { ...request, as: rival.as })).code).toBe(refusal);
    const { status } = await booking.call(route, { ...request, as: colleague });
    expect(status).toBe(route === routes.keepStranded ? 204 : 403);
    await expectBadInputRefused(booking, route, { ...request, as: salon.as });
  }
  await expectBadInputRefused(booking, routes.listStranded, { as: salon.as, query: { page: 1 } });
});

describe('the team', () => {
  it('is shown in its owner’s order, and open agendas hear of it', async () => {
    const { as, id, a, b } = await plannedSalon();
    const told = async () => (await booking.published('booking.agenda.changed', id)).length;
    const before = await told();
    const twice = await booking.call(routes.orderStaff, { as, body: { ids: [b, b] } });
    expect(twice.code).toBe('team_changed');
    await booking.ok(routes.orderStaff, { as, body: { ids: [b, a] } });
    const { staff } = await booking.ok(bookingClientRoutes.getAgenda, { params: { id } });
    expect(staff.map((member) => member.id)).toEqual([b, a]);
    expect(await told()).toBe(before + 1);
  });

  it('shuts out the unexpired token of someone deactivated or revoked', async () => {
    const { as, id, b } = await plannedSalon();
    const grants = { role: 'professional', provider_id: id, provider_role: 'staff', staff_id: b };
    const [revoked, other] = [await booking.tokens.user(grants), await booking.tokens.user(grants)];
    const statusOf = async (who) => (await booking.call(pro.listProBookings, { as: who })).status;

    const sessionIds = [decodeJwt(revoked.token).session_id];
    await booking.receive('identity.staff-access.ended', { id: revoked.accountId, sessionIds });
    expect([await statusOf(revoked), await statusOf(other)]).toEqual([401, 200]);
    await booking.ok(pro.updateStaff, { as, params: { id: b }, body: { active: false } });
    expect(await statusOf(other)).toBe(401);
    expect(await booking.published('booking.staff.changed', b)).toMatchObject([
      { version: 1, state: { providerId: id, active: true } },
      { version: 2, state: { active: false } },
    ]);
  });
});
