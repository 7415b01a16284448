import { bookingClientRoutes as client, bookingProRoutes as pro } from '@belle-heure/contracts';
import {
  describeServiceBasics,
  expectBadInputRefused,
  serviceUnderTest,
} from '@belle-heure/testing';
import { openSalon, paris, TUESDAY_TO_SATURDAY } from '../test/salon';
import { bookingService } from './definition';

const booking = serviceUnderTest(bookingService);

describeServiceBasics(booking);

it('refuses bad input on a client’s routes, and stores nothing', async () => {
  const salon = await openSalon(booking);
  const { id, client: as } = await salon.book('03-09 09:00');
  const window = { from: '2027-03-09', to: '2027-03-10', staffId: salon.a };
  const move = { startsAt: paris('03-09 11:00'), staffId: salon.a, expectedPriceCents: 2800 };
  const contact = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '06 12 34 56 78' };
  const body = {
    ...move,
    startsAt: paris('03-09 10:00'),
    serviceIds: [salon.cut],
    notes: 'Oui',
    contact,
  };

  for (const [route, request] of [
    [client.getAgenda, { params: { id: salon.id } }],
    [client.getAvailability, { query: { ...window, serviceIds: salon.cut } }],
    [client.createBooking, { as, body }],
    [client.listBookings, { as, query: { period: 'past', page: 1, pageSize: 5 } }],
    [client.getMoveAvailability, { as, params: { id }, query: window }],
    [client.moveBooking, { as, params: { id }, body: move }],
    [client.cancelBooking, { as, params: { id } }],
  ]) {
    await expectBadInputRefused(booking, route, request);
  }
});

it('refuses bad input on a professional’s routes, and stores nothing', async () => {
  const salon = await openSalon(booking);
  const { id } = await salon.book('03-09 09:00');
  const as = salon.owner;
  const hours = { ...TUESDAY_TO_SATURDAY, wednesday: [], thursday: [], friday: [], saturday: [] };
  const policy = {
    stepMinutes: 30,
    horizonDays: 60,
    instantConfirmation: true,
    changeCutoffHours: 2,
  };

  for (const [route, request] of [
    [pro.updateOwnAgenda, { as, body: { hours, policy } }],
    [pro.addStaff, { as, body: { name: 'C', hours: null, active: true } }],
    [pro.updateStaff, { as, params: { id: salon.b }, body: { name: 'Bé', active: false } }],
    [pro.listProBookings, { as, query: { status: 'pending', page: 1 } }],
    [
      pro.setBookingStatus,
      { as, params: { id }, body: { status: 'confirmed', expectedVersion: 1 } },
    ],
    [pro.moveProBooking, { as, params: { id }, body: { startsAt: paris('03-09 10:00') } }],
  ]) {
    await expectBadInputRefused(booking, route, request);
  }
});

it.each(['0', '-1', '1.5', '10001', '99999999999999999999', 'NaN'])(
  'refuses page %s',
  async (page) => {
    const reply = await booking.call(client.listBookings, {
      as: await booking.tokens.user(),
      query: { page },
    });
    expect(reply).toMatchObject({ status: 400, body: { errors: { page: [expect.any(String)] } } });
  },
);

it('keeps each booking from other clients and other establishments', async () => {
  const [salon, rival] = [await openSalon(booking), await openSalon(booking)];
  const { id } = await salon.book('03-09 09:00');
  const stranger = await booking.tokens.user();
  const body = { status: 'cancelled', startsAt: paris('03-09 10:00') };

  for (const route of Object.values({ ...client, ...pro })) {
    if (!route.path.includes('/bookings/:id')) continue;
    const as = route.access === 'team' ? rival.owner : stranger;
    const reply = await booking.call(route, { as, params: { id }, body: route.body && body });
    expect([route.path, reply.code]).toEqual([route.path, 'booking_not_found']);
  }
  expect(await rival.count()).toBe(0);
  expect((await booking.ok(client.listBookings, { as: stranger })).items).toEqual([]);
  expect(await salon.read({ id })).toMatchObject({ status: 'pending', version: 1 });
});
