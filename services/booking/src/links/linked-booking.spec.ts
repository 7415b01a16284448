import { bookingClientRoutes, bookingLinkRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed, serviceUnderTest } from '@belle-heure/testing';
import { openSalon, paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const bearing = (token) => ({ headers: { 'x-booking-token': token } });

async function bookWithLink(salon, time) {
  const made = await salon.book(time);
  const [{ state }] = await booking.published('booking.booking.changed', made.id);
  const token = await openSealed(state.sealedLinkToken);
  return { ...made, token, link: bearing(token) };
}

async function codesOfEveryRoute(link) {
  const body = { startsAt: paris('03-10 10:00') };
  const replies = Object.values(routes).map((route) =>
    booking.call(route, { ...link, body: route.body && body }),
  );
  return [...new Set((await Promise.all(replies)).map(({ code }) => code))];
}

it('changes nothing when a mail scanner follows the link, and cancels once confirmed', async () => {
  const salon = await openSalon(booking);
  const { id, link } = await bookWithLink(salon, '03-09 10:00');
  const before = await booking.contents();
  for (const { path } of Object.values(routes)) {
    for (const method of ['GET', 'HEAD']) await fetch(booking.url + path, { method, ...link });
  }
  expect(await booking.ok(routes.getLinkedBooking, link)).toMatchObject({ id, canCancel: true });
  expect(await booking.contents()).toEqual(before);

  await booking.ok(routes.cancelLinkedBooking, link);
  expect(await salon.read({ id })).toMatchObject({ status: 'cancelled', cancelledBy: 'client' });
});

it('moves a booking within the policy, and no further', async () => {
  const policy = { instantConfirmation: true, changeCutoffHours: 24 };
  const salon = await openSalon(booking, { policy });
  const { id, link } = await bookWithLink(salon, '03-09 10:00');
  const query = { from: '2027-03-10', to: '2027-03-10' };
  const { days } = await booking.ok(routes.getLinkedAvailability, { ...link, query });
  const { startsAt } = days[0].slots[0];
  await booking.ok(routes.moveLinkedBooking, { ...link, body: { startsAt } });
  expect(await salon.read({ id })).toMatchObject({ startsAt: paris('03-10 09:00') });

  booking.setClock(paris('03-09 09:30'));
  expect(await codesOfEveryRoute(link)).toEqual([undefined, 'change_not_allowed']);
  expect(await salon.read({ id })).toMatchObject({ status: 'confirmed', version: 2 });
});

it('lasts a week after the visit, wherever that was moved to', async () => {
  const { link } = await bookWithLink(await openSalon(booking), '03-02 10:00');
  await booking.ok(routes.moveLinkedBooking, { ...link, body: { startsAt: paris('03-16 10:00') } });
  booking.setClock(paris('03-23 10:25'));
  expect((await booking.call(routes.getLinkedBooking, link)).status).toBe(200);
  booking.setClock(paris('03-23 10:35'));
  expect(await codesOfEveryRoute(link)).toEqual(['link_expired']);
});

it('opens its own booking and nothing else, and is in no table, event or log', async () => {
  const salon = await openSalon(booking);
  const { id, token } = await bookWithLink(salon, '03-09 10:00');
  const other = await salon.book('03-09 11:00');
  for (const wrong of ['', id, token.slice(0, -1), `${token}.`, token.replace(id, other.id), 'é']) {
    expect(await codesOfEveryRoute(bearing(wrong))).toEqual(['link_not_found']);
  }
  expect(await codesOfEveryRoute({})).toEqual(['validation_failed']);
  const asAccount = await booking.call(bookingClientRoutes.listBookings, { as: { token } });
  expect(asAccount.code).toBe('bad_jwt');

  await booking.ok(routes.getLinkedBooking, bearing(token));
  const events = await booking.published('booking.booking.changed', id);
  expect(JSON.stringify([await booking.contents(), events, booking.logs])).not.toContain(token);
});

it('refuses bad input, and stores nothing', async () => {
  const salon = await openSalon(booking);
  const { link } = await bookWithLink(salon, '03-09 10:00');
  const query = { from: '2027-03-09', to: '2027-03-10', staffId: salon.a };
  const body = { startsAt: paris('03-09 11:00'), staffId: salon.a, expectedPriceCents: 2800 };
  await expectBadInputRefused(booking, routes.getLinkedAvailability, { ...link, query });
  await expectBadInputRefused(booking, routes.moveLinkedBooking, { ...link, body });
});
