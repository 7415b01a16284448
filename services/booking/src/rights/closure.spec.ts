import {
  bookingClientRoutes,
  clientRecordRoutes,
  deletionImpactRoutes,
  deskRoutes,
  loyaltyRoutes,
} from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { openFile } from '../../test/client-file';
import { paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const newsOf = async ({ id }) =>
  (await booking.published('booking.booking.changed', id)).map(({ state }) => state);
const seenByClient = ({ id, client }) =>
  booking.ok(bookingClientRoutes.getBooking, { as: client, params: { id } });

it('cancels a closed establishment’s coming bookings, tells each client once, and erases its files', async () => {
  const [salon, other] = [await openFile(booking), await openFile(booking)];
  const { owner } = salon;
  await salon.ask(loyaltyRoutes.updateLoyaltyProgramme, { body: { enabled: true } });
  const [past, coming] = [await salon.book('03-02 09:00'), await salon.book('03-09 10:00')];
  await salon.setStatus(past, 'completed');
  const regular = await salon.add({
    firstName: 'Ysaline',
    phone: '06 39 98 42 42',
    email: 'ysa@test.example',
  });
  await salon.ask(clientRecordRoutes.addClientNote, {
    params: { id: regular.id },
    body: { text: 'Bavarde' },
  });
  const visit = {
    staffId: salon.a,
    serviceIds: [salon.cut],
    clientId: regular.id,
    teamNotes: 'Rancunière',
  };
  const { bookings: series } = await salon.ask(deskRoutes.createDeskBooking, {
    body: { ...visit, startsAt: paris('03-10 09:00'), repeat: { everyWeeks: 1, count: 3 } },
  });
  const block = {
    staffId: salon.b,
    startsAt: paris('03-11 09:00'),
    durationMinutes: 60,
    label: 'Dentiste',
  };
  await salon.ask(deskRoutes.createBlock, { body: block });
  const [elsewhere, untouched] = [
    await other.book('03-09 09:00', { as: owner }),
    await other.book('03-09 10:00'),
  ];
  await salon.setStatus(coming, 'confirmed');

  booking.setClock(paris('03-02 12:00'));
  const as = await booking.tokens.user({ role: 'admin' });
  const impact = { as, params: { id: owner.accountId }, query: { providerId: salon.id } };
  expect(await booking.ok(deletionImpactRoutes.booking, impact)).toEqual({
    ownComingBookings: 1,
    ownOtherBookings: 0,
    comingBookings: 4,
    clientRecords: 3,
  });
  await booking.closeEstablishment(owner);
  await booking.closeEstablishment(owner);

  const cancelled = {
    status: 'cancelled',
    cancelledBy: 'professional',
    provider: { closed: true },
  };
  expect((await newsOf(coming)).slice(2)).toMatchObject([{ ...cancelled, silent: false }]);
  expect(await Promise.all(series.map(async (one) => (await newsOf(one)).at(-1)))).toMatchObject([
    {
      ...cancelled,
      silent: false,
      client: { email: 'ysa@test.example' },
      laterStarts: [paris('03-17 09:00'), paris('03-24 09:00')],
    },
    { ...cancelled, silent: true },
    { ...cancelled, silent: true },
  ]);
  expect((await newsOf(elsewhere)).at(-1)).toMatchObject({
    status: 'cancelled',
    cancelledBy: 'client',
  });
  expect(await newsOf(untouched)).toHaveLength(1);

  const details = ['Ysaline', '639984242', 'ysa@test.example', 'Bavarde', 'Rancunière', 'Dentiste'];
  expect(await booking.traces(...details, owner.username, regular.id)).toEqual([]);
  expect((await salon.request('03-12 09:00')).status).toBe(404);
  expect(await seenByClient(past)).toMatchObject({
    status: 'completed',
    provider: { name: 'Salon d’essai', closed: true },
  });
});

it('closes an establishment that it has never heard of', async () => {
  const as = await booking.tokens.professional();
  await booking.closeEstablishment(as);
  const adding = { as, body: { firstName: 'Zoé' } };
  expect((await booking.call(clientRecordRoutes.createClient, adding)).status).toBe(401);
});
