import { bookingClientRoutes as routes } from '@belle-heure/contracts';
import { itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { openSalon, paris, serviceState } from '../../test/salon';
import { bookingService } from '../definition';
import { MAX_PENDING, MAX_UPCOMING } from './booking-caps';

const booking = serviceUnderTest(bookingService);
const statuses = (replies) => replies.map(({ status }) => status).sort();
const contact = { firstName: ' Zoé ', lastName: 'Lœuillet', phone: '+33 (0)6 12 34 56 78' };

describe('a new booking', () => {
  it('gets its status and price from the server, and is announced', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00', {
      contact,
      notes: '<b>Vite</b>',
      status: 'confirmed',
      totalCents: 1,
    });
    expect(made).toMatchObject({
      status: 'pending',
      totalCents: 2800,
      notes: '<b>Vite</b>',
      canCancel: true,
    });
    expect((await salon.read(made)).client).toEqual({
      accountId: made.client.accountId,
      firstName: 'Zoé',
      lastName: 'Lœuillet',
      phone: '+33612345678',
    });
    expect(await booking.published('booking.booking.changed', made.id)).toMatchObject([
      { version: 1, state: { status: 'pending', lastChange: { change: 'created', by: 'client' } } },
    ]);
  });

  it('keeps the title, duration and price that were booked', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    const state = serviceState(salon.id, { title: 'Autre', priceCents: 9900, durationMinutes: 90 });
    await booking.receive('catalogue.service.changed', { id: salon.cut, version: 2, state });
    expect((await salon.read(made)).lines).toEqual([
      {
        serviceId: salon.cut,
        title: 'Coupe',
        durationMinutes: 30,
        priceCents: 2800,
        cleanUpMinutes: 0,
        waiting: null,
      },
    ]);
  });

  it('is confirmed at once where the establishment wants that', async () => {
    const salon = await openSalon(booking, { policy: { instantConfirmation: true } });
    expect(await salon.book('03-09 10:00')).toMatchObject({ status: 'confirmed', expiresAt: null });
  });

  it('takes the name from the profile, or from the token until the profile arrives', async () => {
    const salon = await openSalon(booking);
    const first = await salon.book('03-09 10:00');
    const { accountId: id, username } = first.client;
    expect((await salon.read(first)).client.firstName).toBe(username);

    const names = { firstName: 'Awa', lastName: 'Traoré', phone: '+33612345678' };
    const state = {
      ...names,
      username,
      email: 'a@test.example',
      role: 'user',
      createdAt: first.createdAt,
    };
    await booking.receive('identity.account.changed', { id, version: 2, state });
    const second = await salon.book('03-09 11:00', { as: first.client });
    expect((await salon.read(second)).client).toMatchObject(names);
  });

  it('reads a start with any offset as the same instant', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00', { startsAt: '2027-03-09T10:00:00+01:00' });
    expect(made.startsAt).toBe('2027-03-09T09:00:00.000Z');
  });

  it.each([
    ['off the step', '03-09 10:07', 'slot_unavailable'],
    ['a second off', '03-09 10:00:01', 'slot_unavailable'],
    ['during lunch', '03-09 12:30', 'slot_unavailable'],
    ['running past closing', '03-09 17:45', 'slot_unavailable'],
    ['on a closed day', '03-08 10:00', 'slot_unavailable'],
    ['past the horizon', '12-07 10:00', 'slot_unavailable'],
    ['in the past', '02-23 10:00', 'time_in_past'],
  ])('is refused %s, and nothing is stored', async (_, time, code) => {
    const salon = await openSalon(booking);
    const before = await booking.contents();
    expect((await salon.request(time)).code).toBe(code);
    expect(await booking.contents()).toEqual(before);
  });
});

describe('at the same moment', () => {
  itOnPostgres('gives 10:00 or 10:15 with one stylist, and fresh slots to the other', async () => {
    const salon = await openSalon(booking);
    const replies = await Promise.all(
      ['03-09 10:00', '03-09 10:15'].map((time) => salon.request(time, { staffId: salon.a })),
    );
    expect(statuses(replies)).toEqual([201, 409]);
    const refused = replies.find(({ status }) => status === 409);
    expect(refused.body.slots).toEqual(await salon.slots('03-09'));
    expect(await salon.times('03-09')).not.toContain('10:00');
  });

  itOnPostgres('gives both 10:00 and 10:30', async () => {
    const salon = await openSalon(booking);
    const replies = await Promise.all(
      ['03-09 10:00', '03-09 10:30'].map((time) => salon.request(time, { staffId: salon.a })),
    );
    expect(statuses(replies)).toEqual([201, 201]);
  });

  itOnPostgres('shares three requests with no preference between A, B and a refusal', async () => {
    const salon = await openSalon(booking);
    const replies = await Promise.all([1, 2, 3].map(() => salon.request('03-09 10:00')));
    expect(statuses(replies)).toEqual([201, 201, 409]);
    expect(replies.flatMap(({ body }) => body.staff?.id ?? []).sort()).toEqual(
      [salon.a, salon.b].sort(),
    );
  });

  it('leaves the last word to the database', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 10:00');
    const insert = booking.sql(
      `INSERT INTO booking.busy_range (id, staff_id, starts_at, ends_at, forced)
       VALUES (gen_random_uuid(), $1, $2, $3, false)`,
      [salon.a, paris('03-09 10:29'), paris('03-09 11:00')],
    );
    await expect(insert).rejects.toThrow('busy_range_no_overlap');
  });
});

describe('an Idempotency-Key', () => {
  const headers = { 'idempotency-key': 'one-tap' };

  it('makes one booking and one answer of a request sent again, even at once', async () => {
    const salon = await openSalon(booking);
    const as = await booking.tokens.user();
    const send = () => salon.request('03-09 10:00', { as, headers });
    const replies = [...(await Promise.all([send(), send(), send()])), await send()];
    expect(statuses(replies)).toEqual([201, 201, 201, 201]);
    for (const { body } of replies) expect(body).toEqual(replies[0].body);
    expect(await salon.count()).toBe(1);
  });

  it('cannot serve for another request, yet belongs to one account only', async () => {
    const salon = await openSalon(booking);
    const { client: as } = await salon.book('03-09 10:00', { headers });
    expect((await salon.request('03-09 11:00', { as, headers })).code).toBe(
      'idempotency_key_reused',
    );
    expect((await salon.request('03-09 11:00', { headers })).status).toBe(201);
  });

  it('books once when sent to two establishments at once', async () => {
    const salons = [await openSalon(booking), await openSalon(booking)];
    const as = await booking.tokens.user();
    const replies = await Promise.all(salons.map((s) => s.request('03-09 10:00', { as, headers })));
    expect(statuses(replies)).toEqual([201, 422]);
  });
});

describe('a last-minute discount', () => {
  const dynamicPricing = { enabled: true, discountPercentage: 15, minHoursBefore: 24 };

  it('shows on the slots within its delay, and is charged as shown', async () => {
    const salon = await openSalon(booking);
    const id = await salon.addService({ priceCents: 2850, dynamicPricing });
    booking.setClock(paris('03-08 09:20'));
    const slots = await salon.slots('03-09', { serviceIds: id });
    expect(slots.slice(0, 3).map(({ priceCents }) => priceCents)).toEqual([2423, 2423, 2850]);
    const made = await salon.book('03-09 09:00', { serviceIds: [id], expectedPriceCents: 2423 });
    expect(made.totalCents).toBe(2423);
  });

  it('asks again when the price is not the one shown', async () => {
    const salon = await openSalon(booking);
    const reply = await salon.request('03-09 09:00', { expectedPriceCents: 2500 });
    expect(reply).toMatchObject({ status: 409, code: 'price_changed', body: { priceCents: 2800 } });
    expect(await salon.count()).toBe(0);
  });
});

describe('so that nobody fills an agenda', () => {
  async function fill(salon, count, options) {
    for (const day of ['03-09', '03-10']) {
      const halfHours = (await salon.times(day)).filter((time) => /[03]0$/.test(time));
      for (const time of halfHours.slice(0, count - (await salon.count()))) {
        await salon.book(`${day} ${time}`, options);
      }
    }
  }

  it('caps the open requests of one account, until one is answered', async () => {
    const salon = await openSalon(booking);
    const as = await booking.tokens.user();
    await fill(salon, MAX_PENDING, { as });
    expect((await salon.request('03-16 10:00', { as })).code).toBe('too_many_bookings');
    const { items } = await booking.ok(routes.listBookings, { as });
    await salon.setStatus(items[0], 'confirmed');
    expect((await salon.request('03-16 10:00', { as })).status).toBe(201);
  });

  it('caps the bookings of one phone across accounts, even when confirmed at once', async () => {
    const salon = await openSalon(booking, { policy: { instantConfirmation: true } });
    await fill(salon, MAX_UPCOMING, { contact });
    expect((await salon.request('03-16 10:00', { contact })).code).toBe('too_many_bookings');
  });
});
