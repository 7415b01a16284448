import {
  BOOKING_STATUSES,
  bookingClientRoutes as routes,
  bookingProRoutes,
} from '@belle-heure/contracts';
import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { openSalon, paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);
const cancel = ({ id, client }) =>
  booking.call(routes.cancelBooking, { as: client, params: { id } });

describe('a client', () => {
  it('cancels a pending request, which frees its slot; doing it twice is harmless', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    expect(await salon.times('03-09')).not.toContain('10:00');
    for (const reply of [await cancel(made), await cancel(made)]) {
      expect(reply.body).toMatchObject({ status: 'cancelled', cancelledBy: 'client', version: 2 });
    }
    expect(await salon.times('03-09')).toContain('10:00');
  });

  it.each(['confirmed', 'completed', 'no_show'])('cannot cancel once %s', async (status) => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    await salon.setStatus(made, status);
    expect((await cancel(made)).code).toBe('change_not_allowed');
  });

  it('cancels a confirmed booking up to the establishment’s cut-off', async () => {
    const salon = await openSalon(booking, {
      policy: { instantConfirmation: true, changeCutoffHours: 24 },
    });
    const [late, inTime] = [await salon.book('03-09 10:00'), await salon.book('03-09 11:00')];
    booking.setClock(paris('03-08 10:30'));
    const { items } = await booking.ok(routes.listBookings, { as: late.client });
    expect(items).toMatchObject([{ canCancel: false, canMove: false }]);
    expect([(await cancel(late)).status, (await cancel(inTime)).status]).toEqual([409, 200]);
  });

  it('sees upcoming bookings soonest first, and the others apart', async () => {
    const salon = await openSalon(booking, { policy: { instantConfirmation: true } });
    const as = await booking.tokens.user();
    const made = [];
    for (const day of ['03-11', '03-02', '03-10', '03-12'])
      made.push(await salon.book(`${day} 10:00`, { as }));
    await salon.setStatus(made[3], 'cancelled');
    booking.setClock(paris('03-05 10:00'));
    const days = async (query) =>
      (await booking.ok(routes.listBookings, { as, query })).items.map((b) =>
        b.startsAt.slice(5, 10),
      );
    expect(await days({ period: 'upcoming' })).toEqual(['03-10', '03-11']);
    expect(await days({ period: 'past' })).toEqual(['03-12', '03-02']);
    expect(await days({ period: 'past', page: 2, pageSize: 1 })).toEqual(['03-02']);
  });
});

describe('a professional', () => {
  it('goes from any status to any other, and the history says who did what', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    const expected = ['pending'];
    for (const status of BOOKING_STATUSES.flatMap((from) =>
      BOOKING_STATUSES.flatMap((to) => [from, to]),
    )) {
      expect((await salon.setStatus(made, status)).body.status).toBe(status);
      expect((await salon.times('03-09')).includes('10:00')).toBe(status === 'cancelled');
      if (expected.at(-1) !== status) expected.push(status);
    }
    const { history } = await salon.read(made);
    expect(history.map(({ status }) => status)).toEqual(expected);
    expect(history.slice(0, 2)).toMatchObject([
      { change: 'created', by: 'client' },
      { change: 'status_changed', by: 'professional' },
    ]);
    expect(await booking.published('booking.booking.changed', made.id)).toHaveLength(
      expected.length,
    );
  });

  it('cannot revive a cancelled booking whose time was taken', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    await cancel(made);
    await salon.book('03-09 10:15');
    expect((await salon.setStatus(made, 'confirmed')).code).toBe('agenda_conflict');
    expect((await salon.read(made)).status).toBe('cancelled');
  });

  it('is told when the booking changed since it was on screen', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    await cancel(made);
    const reply = await salon.setStatus(made, 'confirmed', { expectedVersion: made.version });
    expect(reply.code).toBe('booking_changed');
  });

  it('filters bookings by status, as their staff can', async () => {
    const salon = await openSalon(booking);
    await salon.book('03-09 10:00');
    const confirmed = await salon.book('03-09 11:00');
    await salon.setStatus(confirmed, 'confirmed');
    const as = await booking.tokens.professional(salon.owner);
    const list = await booking.ok(bookingProRoutes.listProBookings, {
      as,
      query: { status: 'confirmed' },
    });
    expect(list).toMatchObject({ total: 1, items: [{ id: confirmed.id }] });
  });
});

describe('an unanswered request', () => {
  it('lapses after 48 hours, and never later than its start', async () => {
    const salon = await openSalon(booking);
    const [far, near] = [await salon.book('03-09 10:00'), await salon.book('03-02 10:00')];
    expect(Date.parse(far.expiresAt) - Date.parse(far.createdAt)).toBe(48 * 3_600_000);
    expect(near.expiresAt).toBe(near.startsAt);
  });

  it('frees its slot at once, is cancelled, and can still be accepted if the slot is free', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    booking.setClock(paris('03-03 08:30'));
    expect(await salon.times('03-09')).toContain('10:00');
    await eventually(async () => {
      const events = await booking.published('booking.booking.changed', made.id);
      expect(events.at(-1).state).toMatchObject({ status: 'cancelled', cancelledBy: 'system' });
    });
    expect((await salon.setStatus(made, 'confirmed')).body).toMatchObject({
      status: 'confirmed',
      cancelledBy: null,
    });
    expect(await salon.times('03-09')).not.toContain('10:00');
  });

  it('cannot be accepted late once someone else has its slot', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    booking.setClock(paris('03-03 08:30'));
    await salon.book('03-09 10:00');
    expect((await salon.setStatus(made, 'confirmed')).code).toBe('agenda_conflict');
  });

  it('no longer lapses once confirmed', async () => {
    const salon = await openSalon(booking);
    const made = await salon.book('03-09 10:00');
    await salon.setStatus(made, 'confirmed');
    booking.setClock(paris('03-05 08:30'));
    expect((await salon.request('03-09 10:00', { staffId: salon.a })).status).toBe(409);
  });
});
