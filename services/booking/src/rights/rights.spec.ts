import {
  bookingClientRoutes,
  bookingExportRoutes,
  clientRecordRoutes,
  deskRoutes,
  ERASED_NAME,
  loyaltyRoutes,
} from '@belle-heure/contracts';
import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { announceAccount, openFile } from '../../test/client-file';
import { paris } from '../../test/salon';
import { Booking } from '../bookings/booking.entity';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const exportOf = (as) => booking.ok(bookingExportRoutes.exportBookingData, { as });
const key = () => ({ 'idempotency-key': randomUUID() });

async function person(firstName, lastName, phone) {
  const as = await booking.tokens.user();
  const [email, contact] = [`${as.username}@test.example`, { firstName, lastName, phone }];
  await announceAccount(booking, as, { email, ...contact });
  return { as, email, contact };
}

it('exports a client’s bookings, then cancels those to come and keeps no detail of any', async () => {
  const [salon, other] = [await openFile(booking), await openFile(booking)];
  await salon.ask(loyaltyRoutes.updateLoyaltyProgramme, { body: { enabled: true } });
  const { as, email, contact } = await person('Ysaline', 'Kerbrat', '+33639984242');
  const past = await salon.book('03-02 09:00', { as, notes: 'Allergie', headers: key() });
  await salon.setStatus(past, 'completed');
  const { clientId } = await salon.read(past);
  const params = { id: clientId };
  await salon.ask(clientRecordRoutes.addClientNote, { params, body: { text: 'Bavarde' } });
  await salon.edit(params, { birthday: '1988-04-17' });
  const deskVisit = { startsAt: paris('03-10 09:00'), staffId: salon.a, serviceIds: [salon.cut] };
  const { bookings } = await salon.ask(deskRoutes.createDeskBooking, {
    headers: key(),
    body: { ...deskVisit, clientId, teamNotes: 'Rancunière' },
  });
  const atHome = await other.book('03-09 09:00', {
    as,
    serviceIds: [await other.addService({ category: 'domicile' })],
    bookedFor: { firstName: 'Tugdual' },
    homeVisit: {
      address: { street: '5 rue Racine', postcode: '69100', city: 'Villeurbanne' },
      accessNotes: 'Code 4521B',
    },
  });
  const neighbour = await salon.book('03-09 10:00');

  const exported = await exportOf(as);
  expect(exported).toMatchObject({
    bookings: [
      { id: past.id, notes: 'Allergie', history: [{ change: 'created' }, { status: 'completed' }] },
      { id: atHome.id, homeVisit: { accessNotes: 'Code 4521B' } },
      { id: bookings[0].id, ...contact },
    ],
    clientRecords: [{ establishment: 'Salon d’essai', email, birthday: '1988-04-17' }],
    relatives: [{ name: 'Tugdual' }],
    loyaltyCards: [{ visits: 1, transactions: [{ type: 'earn' }] }],
  });
  expect(JSON.stringify(exported)).not.toMatch(/Bavarde|Rancunière/);

  booking.setClock(paris('03-02 12:00'));
  await booking.deleteAccount(as);

  const nobody = { client: { accountId: null, firstName: ERASED_NAME }, clientId: null };
  expect(await salon.read(past)).toMatchObject({
    ...nobody,
    status: 'completed',
    totalCents: 2800,
  });
  expect(await other.read(atHome)).toMatchObject({ ...nobody, status: 'cancelled' });
  expect(await salon.times('03-10')).toContain('09:00');
  expect(await salon.read(neighbour)).toMatchObject({ status: 'pending', version: 1 });
  const latest = async ({ id }) => (await booking.published('booking.booking.changed', id)).at(-1);
  expect((await latest(atHome)).state).toMatchObject({ silent: false, cancelledBy: 'client' });
  expect((await latest(past)).state).toMatchObject({ silent: true, client: nobody.client });

  // An older version of the account comes last.
  await announceAccount(booking, as, { email, ...contact }, 2);
  const details = ['Ysaline', 'Kerbrat', '639984242', email, 'Allergie', 'Bavarde', 'Rancunière'];
  const more = ['Tugdual', 'Racine', '4521B', '1988-04-17', clientId];
  expect(await booking.traces(...details, ...more)).toEqual([]);
  expect(await booking.traces(as.accountId)).toEqual(
    ['account_replica', 'erased_account'].map((table) => `booking.${table}: ${as.accountId}`),
  );
  expect(
    await booking.sql(
      `SELECT request_digest FROM booking.booking WHERE request_digest IS NOT NULL
       UNION ALL SELECT request_digest FROM booking.desk_request WHERE request_digest <> ''`,
    ),
  ).toEqual([]);
});

it('keeps a record that someone else still needs, without the account’s phone or address', async () => {
  const salon = await openFile(booking);
  const mother = await person('Maëlle', 'Quéré', '+33639984343');
  const daughter = await person('Nolwenn', 'Quéré', '+33639984444');
  const forChild = (time, firstName) =>
    salon.filed(time, { as: mother.as, bookedFor: { firstName } });
  const shared = { id: await forChild('03-09 09:00', 'Nolwenn') };
  const own = await salon.book('03-09 10:00', { as: daughter.as });
  await salon.merge(shared, { id: (await salon.read(own)).clientId }, { acrossAccounts: true });
  const regular = { id: await forChild('03-09 11:00', 'Erwan') };
  const byPhone = await salon.bookIn(regular, '03-10 09:00');

  expect(JSON.stringify(await exportOf(daughter.as))).not.toContain(mother.contact.phone);

  await booking.deleteAccount(mother.as);

  expect(await salon.record(shared)).toMatchObject({ firstName: 'Nolwenn' });
  expect(await salon.read(own)).toMatchObject({ status: 'pending', client: daughter.contact });
  expect(await salon.read(byPhone)).toMatchObject({ status: 'confirmed', clientId: regular.id });
  expect(await booking.traces('Maëlle', '639984343', mother.email)).toEqual([]);
});

it('refuses the account’s last token, and erases what a request under way still wrote', async () => {
  const salon = await openFile(booking);
  const { as } = await person('Gwenola', 'Riou', '+33639984545');
  const { id } = await salon.book('03-09 09:00');
  await booking.deleteAccount(as);
  expect(await salon.request('03-09 10:00', { as })).toMatchObject({ status: 401 });

  const late = { accountId: as.accountId, firstName: 'Gwenola' };
  await booking.dataSource.manager.update(Booking, id, late);
  booking.setClock(paris('03-01 08:05'));
  await eventually(async () => expect(await booking.traces('Gwenola')).toEqual([]));
  expect(await salon.read({ id })).toMatchObject({ status: 'cancelled' });
  expect(await booking.ok(bookingClientRoutes.listBookings, { as })).toMatchObject({ total: 0 });
});
