import { bookingProRoutes, calendarRoutes as routes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import ICAL from 'ical.js';
import { randomUUID } from 'node:crypto';
import { openCalendars } from '../../../test/calendars';
import { paris } from '../../../test/salon';
import { bookingService } from '../../definition';

const booking = serviceUnderTest(bookingService);
const open = (token: string) => booking.call(routes.readCalendarFeed, { query: { token } });

async function eventsOf(token: string) {
  const feed = ICAL.Component.fromString((await open(token)).body.toString());
  return feed.getAllSubcomponents('vevent').map((component) => new ICAL.Event(component));
}

it('lists one person’s bookings and blocks, with a stable UID and a rising SEQUENCE', async () => {
  const salon = await openCalendars(booking);
  const token = await salon.publish();
  const made = await salon.add('03-09 10:00');
  await salon.add('03-09 10:00', { staffId: salon.b });
  await salon.block('03-10 12:00', { label: 'Banque' });
  const [first, block, ...others] = await eventsOf(token);
  expect([first.summary, first.sequence, first.startDate.toICALString()]).toEqual([
    'Odile – Coupe',
    0,
    '20270309T090000Z',
  ]);
  expect([block.summary, others]).toEqual(['Banque', []]);

  await salon.edit(made, { startsAt: paris('03-30 10:00') });
  const [moved] = await eventsOf(token);
  expect([moved.uid, moved.sequence, moved.startDate.toICALString()]).toEqual([
    first.uid,
    1,
    '20270330T080000Z',
  ]);
  await salon.setStatus(made, 'cancelled');
  await salon.book('03-11 10:00');
  const statuses = (await eventsOf(token)).map(({ component }) =>
    component.getFirstPropertyValue('status'),
  );
  expect(statuses).toEqual(['TENTATIVE', 'CONFIRMED']);
});

it('is well formed, private, and holds no note, phone number or door code', async () => {
  const salon = await openCalendars(booking, { establishment: { name: 'Été, '.repeat(20) } });
  const firstName = `${'Éloïse '.repeat(9)}; END:VEVENT, \\`;
  await salon.add('03-09 10:00', {
    serviceIds: [await salon.addService({ atHome: true })],
    newClient: { firstName, phone: '06 39 98 12 34' },
    teamNotes: 'Clé sous le pot',
    homeVisit: {
      address: { street: '3 rue Neuve', postcode: '69002', city: 'Lyon' },
      accessNotes: 'Code 47Z12',
    },
  });
  const token = await salon.publish();
  const { headers, body } = await open(token);
  expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([
    'text/calendar; charset=utf-8',
    'private, no-store',
  ]);
  const lines = body.toString().split('\r\n');
  expect(lines.at(-1)).toBe('');
  expect(lines.filter((line) => /[\r\n]/.test(line) || Buffer.byteLength(line) > 75)).toEqual([]);
  expect(await eventsOf(token)).toMatchObject([
    { summary: `${firstName} – Coupe`, location: expect.stringContaining('3 rue Neuve') },
  ]);
  expect(body.toString().replaceAll('\r\n ', '')).not.toMatch(/47Z12|le pot|39981234/);

  const signature = token.split('.')[1];
  expect(booking.logs.join()).not.toContain(signature);
  expect(await booking.traces(signature)).toEqual([]);
});

it('does not block the bookings that it lists, when it is read back', async () => {
  const salon = await openCalendars(booking);
  await salon.add('03-09 10:00');
  const file = (await open(await salon.publish())).body;
  const readFor = (staffId: string) =>
    booking.ok(routes.addCalendarByFile, { as: salon.owner, query: { staffId }, file });
  expect([(await readFor(salon.a)).busyCount, (await readFor(salon.b)).busyCount]).toEqual([0, 1]);
});

it('ends when it is replaced or revoked, and opens to no other token', async () => {
  const salon = await openCalendars(booking);
  const [old, token] = [await salon.publish(), await salon.publish()];
  expect((await salon.members())[0].feed.url).toBe(
    `http://site.test/api/booking/calendar-feed.ics?token=${token}`,
  );
  for (const wrong of [old, token.split('.')[0], `${token}x`, 'é.é']) {
    expect((await open(wrong)).code).toBe('feed_not_found');
  }
  expect((await open(token)).status).toBe(200);
  await booking.ok(routes.revokeCalendarFeed, { as: salon.owner, params: { id: salon.a } });
  expect((await open(token)).status).toBe(404);
});

it('ends for good when its person loses their access or is deactivated', async () => {
  const salon = await openCalendars(booking);
  const [owners, first] = [await salon.publish(), await salon.publish(salon.b)];
  const ended = { id: salon.colleague.accountId, staffId: salon.b, sessionIds: [randomUUID()] };
  await booking.receive('identity.staff-access.ended', ended);
  expect((await open(first)).status).toBe(404);

  const second = await salon.publish(salon.b);
  for (const active of [false, true]) {
    await booking.ok(bookingProRoutes.updateStaff, {
      as: salon.owner,
      params: { id: salon.b },
      body: { active },
    });
    expect((await open(second)).status).toBe(404);
  }
  expect((await open(owners)).status).toBe(200);
});

it('is closed while the owner who made it is suspended', async () => {
  const salon = await openCalendars(booking);
  const token = await salon.publish();
  const { accountId: id, username } = salon.owner;
  const profile = {
    username,
    email: 'a@test.example',
    firstName: null,
    lastName: null,
    phone: null,
    role: 'professional',
    createdAt: paris('01-04 10:00'),
  };
  await booking.receive('identity.account.changed', {
    id,
    version: 2,
    state: { ...profile, suspended: true },
  });
  expect((await open(token)).status).toBe(404);
});
