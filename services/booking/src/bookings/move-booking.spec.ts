import { bookingClientRoutes, bookingProRoutes, deskRoutes } from '@belle-heure/contracts';
import { itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { openSalon, paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const moveWith = (route, as, { id }, time, more) =>
  booking.call(route, { as, params: { id }, body: { startsAt: paris(time), ...more } });
const clientMoves = (made, time, more = {}) =>
  moveWith(bookingClientRoutes.moveBooking, made.client, made, time, more);
const proMoves = (salon, made, time, more = {}) =>
  moveWith(bookingProRoutes.moveProBooking, salon.owner, made, time, more);

it('moves a booking over its own time, and frees what it leaves', async () => {
  const salon = await openSalon(booking);
  const made = await salon.book('03-09 14:00', {
    serviceIds: [await salon.addService({ durationMinutes: 60 })],
  });
  const { body } = await proMoves(salon, made, '03-09 14:30');
  expect(body).toMatchObject({ endsAt: paris('03-09 15:30'), staff: { id: salon.a } });
  const times = await salon.times('03-09');
  expect(times.filter((time) => time >= '14:00' && time <= '15:30')).toEqual(['14:00', '15:30']);
  expect((await salon.read(made)).history.at(-1)).toMatchObject({
    change: 'moved',
    by: 'professional',
  });
});

it('keeps the original when a move fails', async () => {
  const salon = await openSalon(booking);
  const made = await salon.book('03-09 14:00');
  await salon.book('03-09 15:00');
  const before = await booking.contents();
  expect((await clientMoves(made, '03-09 15:15', { staffId: salon.a })).code).toBe(
    'slot_unavailable',
  );
  expect((await clientMoves(made, '02-23 15:15')).code).toBe('time_in_past');
  expect(await booking.contents()).toEqual(before);
});

it('goes to a colleague only when the stylist is busy and none was asked for', async () => {
  const salon = await openSalon(booking);
  const made = await salon.book('03-09 14:00');
  await salon.book('03-09 15:00');
  expect((await clientMoves(made, '03-09 16:00')).body.staff.id).toBe(salon.a);
  expect((await clientMoves(made, '03-09 15:00')).body.staff.id).toBe(salon.b);
});

it('lets only the professional move a confirmed booking, even inside the notice', async () => {
  const salon = await openSalon(booking, { policy: { instantConfirmation: true } });
  const made = await salon.book('03-09 14:00');
  booking.setClock(paris('03-09 09:50'));
  expect((await clientMoves(made, '03-09 16:00')).code).toBe('change_not_allowed');
  expect((await proMoves(salon, made, '03-09 10:00')).status).toBe(200);
});

it('does not move a cancelled booking', async () => {
  const salon = await openSalon(booking);
  const made = await salon.book('03-09 14:00');
  await salon.setStatus(made, 'cancelled');
  expect((await proMoves(salon, made, '03-09 10:00')).code).toBe('change_not_allowed');
});

it('takes a last-minute discount away from a client who moves later, but not if the salon does', async () => {
  const salon = await openSalon(booking);
  const dynamicPricing = { enabled: true, discountPercentage: 50, minHoursBefore: 48 };
  const serviceIds = [await salon.addService({ dynamicPricing })];
  const first = await salon.book('03-02 10:00', { serviceIds });
  const second = await salon.book('03-02 11:00', { serviceIds });
  expect((await clientMoves(first, '03-09 10:00', { expectedPriceCents: 1400 })).code).toBe(
    'price_changed',
  );
  expect((await clientMoves(first, '03-09 10:00')).body.totalCents).toBe(2800);
  expect((await proMoves(salon, second, '03-09 11:00')).body.totalCents).toBe(1400);
});

it('keeps a price that the salon set by hand, wherever the client moves', async () => {
  const salon = await openSalon(booking);
  const dynamicPricing = { enabled: true, discountPercentage: 50, minHoursBefore: 48 };
  const serviceIds = [await salon.addService({ dynamicPricing })];
  const made = await salon.book('03-09 10:00', { serviceIds });
  await booking.ok(deskRoutes.editDeskBooking, {
    as: salon.owner,
    params: { id: made.id },
    body: { priceCents: 2000, expectedVersion: 1 },
  });
  for (const time of ['03-02 10:00', '03-02 11:00']) {
    expect((await clientMoves(made, time)).body.totalCents).toBe(2000);
  }
});

itOnPostgres('gives one time to only one of several bookings moved there at once', async () => {
  const salon = await openSalon(booking);
  const made = [];
  for (const time of ['09:00', '10:00', '11:00', '14:00'])
    made.push(await salon.book(`03-09 ${time}`));
  const replies = await Promise.all(
    made.map((one) => clientMoves(one, '03-10 10:00', { staffId: salon.a })),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
});
