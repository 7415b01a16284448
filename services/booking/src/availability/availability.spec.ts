import { bookingClientRoutes as routes } from '@belle-heure/contracts';
import { formatTime } from '@belle-heure/locale';
import { serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { ESTABLISHMENT, openSalon, paris, serviceState } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);
const ask = (query) => booking.call(routes.getAvailability, { query });

describe('slots', () => {
  it('ends a 90-minute service by closing time', async () => {
    const salon = await openSalon(booking);
    const serviceIds = await salon.addService({ durationMinutes: 90 });
    const times = await salon.times('03-09', { serviceIds });
    expect(times.filter((time) => time < '12:00').at(-1)).toBe('10:30');
    expect(times.at(-1)).toBe('16:30');
  });

  it('keeps hours saved in January at 09:00 on both sides of the clock change', async () => {
    booking.setClock('2027-01-15T10:00:00Z');
    const salon = await openSalon(booking);
    const firsts = [
      (await salon.slots('03-27'))[0].startsAt,
      (await salon.slots('03-30'))[0].startsAt,
    ];
    expect(firsts).toEqual(['2027-03-27T08:00:00.000Z', '2027-03-30T07:00:00.000Z']);
    expect(firsts.map((at) => formatTime(at, 'Europe/Paris'))).toEqual(
      Array(2).fill('9\u00a0h\u00a000'),
    );
  });

  it('points to 1 April when asked on 31 March at 19:00, and 3 April can be booked', async () => {
    const salon = await openSalon(booking);
    booking.setClock(paris('03-31 19:00'));
    const { body } = await ask({ serviceIds: salon.cut, from: '2027-03-01', to: '2027-03-31' });
    expect(body).toMatchObject({ today: '2027-03-31', nextAvailableDate: '2027-04-01' });
    expect(body.days.flatMap((day) => day.slots)).toEqual([]);
    await salon.book('04-03 09:00');
  });

  it('offers nothing inside the notice or past the horizon', async () => {
    const salon = await openSalon(booking, { policy: { noticeMinutes: 120, horizonDays: 7 } });
    booking.setClock(paris('03-09 08:50'));
    expect((await salon.times('03-09'))[0]).toBe('11:00');
    expect(await salon.times('03-16')).not.toEqual([]);
    expect(await salon.times('03-17')).toEqual([]);
    expect((await salon.request('03-09 10:45')).status).toBe(409);
    expect((await salon.request('03-17 10:00')).status).toBe(409);
  });

  it('says when a service fits no day at all', async () => {
    const salon = await openSalon(booking);
    const serviceIds = await salon.addService({ durationMinutes: 300 });
    expect((await ask({ serviceIds })).body.nextAvailableDate).toBeNull();
  });

  it('uses the establishment’s own zone', async () => {
    const salon = await openSalon(booking, { establishment: { timeZone: 'Indian/Reunion' } });
    expect((await salon.slots('03-09'))[0].startsAt).toBe('2027-03-09T05:00:00.000Z');
  });

  it('lists who is free at each start', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 09:00');
    const slots = await salon.slots('03-09', { staffId: undefined });
    expect(slots.slice(0, 3).map(({ staffIds }) => staffIds)).toEqual([
      [salon.b],
      [salon.b],
      [salon.a, salon.b],
    ]);
  });

  it('fits several services end to end, in one booking', async () => {
    const salon = await openSalon(booking);
    const colour = await salon.addService({
      title: 'Couleur',
      durationMinutes: 60,
      priceCents: 4500,
    });
    await salon.book('03-09 11:00', { serviceIds: [colour] });
    const times = await salon.times('03-09', { serviceIds: `${salon.cut},${colour}` });
    expect(times.filter((time) => time < '12:00')).toEqual(['09:00', '09:15', '09:30']);
    expect(await salon.book('03-09 09:30', { serviceIds: [salon.cut, colour] })).toMatchObject({
      totalCents: 7300,
      endsAt: paris('03-09 11:00'),
      lines: [{ title: 'Coupe' }, { title: 'Couleur' }],
    });
  });

  it('is blocked by a forced range, which the constraint lets overlap', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 10:00');
    await booking.sql(
      `INSERT INTO booking.busy_range (id, staff_id, starts_at, ends_at, forced)
       VALUES (gen_random_uuid(), $1, $2, $3, true)`,
      [salon.a, paris('03-09 10:15'), paris('03-09 11:00')],
    );
    expect(await salon.times('03-09')).not.toContain('10:30');
    expect((await salon.request('03-09 10:30', { staffId: salon.a })).status).toBe(409);
  });
});

describe('what cannot be asked', () => {
  it.each([
    ['2027-03-10', '2027-03-09'],
    ['2027-03-01', '2027-06-01'],
    ['2027-02-30', '2027-03-09'],
    ['0000-01-01', '0000-01-02'],
  ])('refuses the period from %s to %s', async (from, to) => {
    const { cut } = await openSalon(booking);
    expect((await ask({ serviceIds: cut, from, to })).code).toBe('validation_failed');
  });

  it('refuses unknown services and staff, and services of two establishments', async () => {
    const [salon, other] = [await openSalon(booking), await openSalon(booking)];
    expect((await ask({ serviceIds: randomUUID() })).code).toBe('service_not_found');
    expect((await ask({ serviceIds: salon.cut, staffId: other.a })).code).toBe('staff_not_found');
    expect((await ask({ serviceIds: `${salon.cut},${other.cut}` })).code).toBe(
      'mixed_establishments',
    );
  });

  it('closes online booking for an unlisted establishment, which keeps its bookings', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 09:00');
    const state = { ...ESTABLISHMENT, listed: false };
    await booking.receive('catalogue.establishment.changed', { id: salon.id, version: 2, state });
    expect((await ask({ serviceIds: salon.cut })).status).toBe(404);
    expect((await salon.request('03-09 10:00')).status).toBe(404);
    expect(await salon.count()).toBe(1);
  });

  it('follows the latest version of a service, whatever order its events come in', async () => {
    const salon = await openSalon(booking);
    const receive = (version, state) =>
      booking.receive('catalogue.service.changed', { id: salon.cut, version, state });

    await receive(3, serviceState(salon.id, { priceCents: 3000 }));
    await receive(2, serviceState(salon.id, { status: 'draft' }));
    expect((await salon.slots('03-09'))[0].priceCents).toBe(3000);

    await receive(4, serviceState(salon.id, { status: 'draft' }));
    expect((await ask({ serviceIds: salon.cut })).status).toBe(404);

    await receive(6, null);
    await receive(5, serviceState(salon.id));
    expect((await ask({ serviceIds: salon.cut })).status).toBe(404);
  });
});
