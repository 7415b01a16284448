import {
  bookingClientRoutes as routes,
  bookingProRoutes,
  planningRoutes,
} from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { openSalon, paris, serviceState, TUESDAY_TO_SATURDAY } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const COLOUR = {
  title: 'Couleur',
  priceCents: 4500,
  durationMinutes: 105,
  waiting: { afterMinutes: 30, minutes: 45 },
};

const morning = (times) => times.filter((time) => time < '12:00');

function move({ id, client }, time, more = {}) {
  const body = { startsAt: paris(time), ...more };
  return booking.call(routes.moveBooking, { as: client, params: { id }, body });
}

describe('clean-up', () => {
  it('offers 17:00 for 60 minutes plus 10, shown as 17:00–18:00', async () => {
    const salon = await openSalon(booking);
    const care = await salon.addService({ durationMinutes: 60, cleanUpMinutes: 10 });
    expect((await salon.times('03-09', { serviceIds: care })).at(-1)).toBe('17:00');
    const made = await salon.book('03-09 17:00', { serviceIds: [care] });
    expect(made).toMatchObject({ endsAt: paris('03-09 18:00'), lines: [{ durationMinutes: 60 }] });
    expect(JSON.stringify(made)).not.toContain('cleanUp');
  });

  it('is kept free after a booking, and needed before the next', async () => {
    const salon = await openSalon(booking);
    const care = await salon.addService({ durationMinutes: 60, cleanUpMinutes: 10 });
    await salon.book('03-09 10:15', { serviceIds: [care] });
    expect(morning(await salon.times('03-09')).slice(-2)).toEqual(['09:45', '11:30']);
    expect(morning(await salon.times('03-09', { serviceIds: care }))).toEqual(['09:00']);
  });

  it('minds the next day’s first booking when it runs past midnight', async () => {
    const hours = {
      ...TUESDAY_TO_SATURDAY,
      tuesday: [{ start: '23:00', end: '24:00' }],
      wednesday: [{ start: '00:00', end: '01:00' }],
    };
    const salon = await openSalon(booking, { hours });
    const care = await salon.addService({ cleanUpMinutes: 15 });
    await salon.book('03-10 00:00');
    expect(await salon.times('03-09', { serviceIds: care })).toEqual(['23:00', '23:15']);
  });
});

describe('waiting time', () => {
  it('shows a colour as 09:00–10:45, and lets A take a cut at 09:30', async () => {
    const salon = await openSalon(booking);
    const colour = await salon.book('03-09 09:00', {
      serviceIds: [await salon.addService(COLOUR)],
    });
    expect(colour.endsAt).toBe(paris('03-09 10:45'));
    expect((await salon.times('03-09')).slice(0, 3)).toEqual(['09:30', '09:45', '10:45']);
    await salon.book('03-09 09:30');
    expect((await salon.times('03-09'))[0]).toBe('10:45');
  });

  it('falls after the services that come first in the visit', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 09:00', { serviceIds: [salon.cut, await salon.addService(COLOUR)] });
    expect(morning(await salon.times('03-09'))).toEqual(['10:00', '10:15', '11:15', '11:30']);
  });

  it('stays as it was booked when the service changes', async () => {
    const salon = await openSalon(booking);
    const id = await salon.addService(COLOUR);
    const made = await salon.book('03-09 09:00', { serviceIds: [id] });
    const state = serviceState(salon.id, { durationMinutes: 45 });
    await booking.receive('catalogue.service.changed', { id, version: 2, state });
    expect((await move(made, '03-10 09:00')).body.endsAt).toBe(paris('03-10 10:45'));
    expect((await salon.times('03-10')).slice(0, 3)).toEqual(['09:30', '09:45', '10:45']);
  });

  it('leaves each part of the work under the database’s constraint', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 09:00', { serviceIds: [await salon.addService(COLOUR)] });
    const insert = (from, to) =>
      booking.sql(
        `INSERT INTO booking.busy_range (id, staff_id, starts_at, ends_at, forced)
         VALUES (gen_random_uuid(), $1, $2, $3, false)`,
        [salon.a, paris(`03-09 ${from}`), paris(`03-09 ${to}`)],
      );
    await expect(insert('09:25', '09:35')).rejects.toThrow('busy_range_no_overlap');
    await expect(insert('10:10', '10:20')).rejects.toThrow('busy_range_no_overlap');
    await insert('09:30', '10:15');
  });

  it.each([
    ['its wait', '09:30', 200],
    ['its second part', '10:15', 409],
    ['its clean-up', '10:45', 409],
  ])('answers the revival of a colour with a cut in %s', async (_part, time, status) => {
    const salon = await openSalon(booking);
    const serviceIds = [await salon.addService({ ...COLOUR, cleanUpMinutes: 10 })];
    const colour = await salon.book('03-09 09:00', { serviceIds });
    await salon.setStatus(colour, 'cancelled');
    await salon.book(`03-09 ${time}`);
    expect((await salon.setStatus(colour, 'confirmed')).status).toBe(status);
  });
});

describe('who performs a service', () => {
  it('offers and gives a visit only to those who perform all of it', async () => {
    const salon = await openSalon(booking);
    const serviceIds = [salon.cut, await salon.addService({ staffIds: [salon.b] })];
    const query = { serviceIds: serviceIds.join(), from: '2027-03-09', to: '2027-03-09' };
    expect(await booking.ok(routes.getAvailability, { query })).toMatchObject({
      staff: [{ id: salon.b, name: 'B' }],
      days: [
        { slots: expect.not.arrayContaining([expect.objectContaining({ staffIds: [salon.a] })]) },
      ],
    });
    expect(await salon.times('03-09', query)).toEqual([]);

    const withA = await salon.request('03-09 09:00', { serviceIds, staffId: salon.a });
    expect(withA).toMatchObject({ status: 422, code: 'staff_not_eligible' });
    const made = await salon.request('03-09 09:00', { serviceIds });
    expect(made.body.staff.id).toBe(salon.b);
    expect((await salon.request('03-09 09:00', { serviceIds })).code).toBe('slot_unavailable');
    const moved = await move({ ...made, id: made.body.id }, '03-10 09:00', { staffId: salon.a });
    expect(moved.code).toBe('staff_not_eligible');
  });

  it('offers nothing when nobody performs every service, or they have left', async () => {
    const salon = await openSalon(booking);
    const ofA = await salon.addService({ staffIds: [salon.a] });
    const ofB = await salon.addService({ staffIds: [salon.b] });
    const list = (serviceIds) => booking.ok(routes.getAvailability, { query: { serviceIds } });
    const nothing = { staff: [], nextAvailableDate: null };
    expect(await list(`${ofA},${ofB}`)).toMatchObject(nothing);
    const leaving = { as: salon.owner, params: { id: salon.b }, body: { active: false } };
    await booking.ok(bookingProRoutes.updateStaff, leaving);
    expect(await list(ofB)).toMatchObject(nothing);
  });

  it('lets a client keep a stylist who has since given the service up', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 09:00');
    const state = serviceState(salon.id, { staffIds: [salon.b] });
    await booking.receive('catalogue.service.changed', { id: salon.cut, version: 2, state });
    expect((await move(made, '03-10 09:00')).body.staff.id).toBe(salon.a);
  });

  it('counts bookings, not their parts, to find the least busy', async () => {
    const salon = await openSalon(booking);
    const colour = await salon.addService(COLOUR);
    await salon.book('03-09 14:00', { serviceIds: [colour, colour], staffId: salon.b });
    await salon.book('03-09 14:00');
    await salon.book('03-09 15:00');
    expect((await salon.request('03-09 09:00')).body.staff.id).toBe(salon.b);
  });
});

it('takes no booking or move during time off, and takes one on a dated opening', async () => {
  const salon = await openSalon(booking);
  const made = await salon.book('03-10 09:00');
  for (const body of [
    { kind: 'closed', staffId: salon.a, from: '2027-03-09', to: '2027-03-09' },
    {
      kind: 'open',
      from: '2027-03-14',
      to: '2027-03-14',
      hours: [{ start: '10:00', end: '11:00' }],
    },
  ]) {
    await booking.ok(planningRoutes.addException, { as: salon.owner, body });
  }
  expect((await salon.request('03-09 09:00', { staffId: salon.a })).status).toBe(409);
  expect((await move(made, '03-09 09:00', { staffId: salon.a })).status).toBe(409);
  expect((await salon.request('03-09 09:00')).body.staff.id).toBe(salon.b);
  expect(await salon.times('03-14')).toEqual(['10:00', '10:15', '10:30']);
  await salon.book('03-14 10:30');
});

it('books for a relative, who has a record of their own and stays through a move', async () => {
  const salon = await openSalon(booking);
  const own = await salon.book('03-09 09:00');
  const child = await salon.book('03-09 09:30', {
    as: own.client,
    bookedFor: { firstName: ' Léo ' },
  });
  const bookedFor = { firstName: 'Léo', lastName: null };
  expect([own.bookedFor, child.bookedFor]).toEqual([null, bookedFor]);
  expect((await move(child, '03-10 09:00')).body.bookedFor).toEqual(bookedFor);

  const [parent, relative] = [await salon.read(own), await salon.read(child)];
  expect(relative).toMatchObject({ bookedFor, client: parent.client, source: 'online' });
  expect(new Set([null, parent.clientId, relative.clientId]).size).toBe(3);
  const nameless = await salon.request('03-09 11:00', { bookedFor: { firstName: ' ' } });
  expect(Object.keys(nameless.body.errors)).toEqual(['bookedFor.firstName']);
});
