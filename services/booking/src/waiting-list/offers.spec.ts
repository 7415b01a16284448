import {
  bookingClientRoutes as client,
  bookingLinkRoutes,
  bookingProRoutes as pro,
  calendarRoutes,
  clientRecordRoutes,
  deskRoutes,
  importRoutes,
  waitingListRoutes as routes,
} from '@belle-heure/contracts';
import { eventually, itOnPostgres, openSealed, serviceUnderTest } from '@belle-heure/testing';
import { calendar, TUESDAYS } from '../../test/calendar-files';
import { csv } from '../../test/imports';
import { ESTABLISHMENT, paris, serviceState } from '../../test/salon';
import { openFullSalon, SHORT_DAYS, sweepAt } from '../../test/waiting-list';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const show = (headers) => booking.ok(routes.getOffer, { headers });
const take = (headers) => booking.call(routes.takeOffer, { headers, body: {} });
const offersOf = (...waiters) => Promise.all(waiters.map((waiter) => waiter.offered()));
const plan = ({ owner: as }, body) => booking.ok(pro.updateOwnAgenda, { as, body });

describe('a freed slot', () => {
  it('is held for the first in line that it fits, and booked by their link', async () => {
    const salon = await openFullSalon(booking, { instantConfirmation: false });
    const long = await salon.addService({ durationMinutes: 60 });
    const unfit = [
      await salon.wait({ dayPart: 'afternoon' }),
      await salon.wait({ serviceIds: [long] }),
    ];
    const [first, second] = [await salon.wait(), await salon.wait()];
    await salon.cancel(salon.ten);
    expect(await offersOf(...unfit, first, second)).toEqual([null, null, '03-09 10:00', null]);
    expect(await salon.times('03-09')).toEqual([]);
    expect((await salon.request('03-09 10:00', { staffId: salon.a })).status).toBe(409);

    const [{ id }] = await booking.sql(
      'SELECT id FROM booking.waiting_offer WHERE request_id = $1',
      [first.id],
    );
    const [event, ...repeats] = await booking.published('booking.offer.made', id);
    const headers = { 'x-offer-token': await openSealed(event.sealedToken) };
    expect([event.client.phone, repeats]).toEqual([first.contact.phone, []]);
    expect(await booking.traces(headers['x-offer-token'])).toEqual([]);
    expect(await show(headers)).toMatchObject({ state: 'open', priceCents: 2800 });

    const { body: taken } = await take(headers);
    expect(taken).toMatchObject({ state: 'taken', stillWaiting: false });
    expect((await take(headers)).body).toEqual(taken);
    const made = await booking.ok(bookingLinkRoutes.getLinkedBooking, {
      headers: { 'x-booking-token': taken.bookingToken },
    });
    expect(await salon.read(made)).toMatchObject({
      status: 'pending',
      source: 'online',
      startsAt: paris('03-09 10:00'),
      client: { accountId: first.as.accountId, ...first.contact },
      clientId: expect.any(String),
    });
    expect([await first.request(), await second.offered()]).toEqual([undefined, null]);
  });

  it('is offered after a move, an expiry, a removed block or wider hours', async () => {
    const salon = await openFullSalon(booking, {
      instantConfirmation: false,
      requestExpiryHours: 1,
    });
    for (const made of [salon.ten, salon.two]) await salon.setStatus(made, 'confirmed');
    const [block] = (await salon.block('03-09 11:00', { durationMinutes: 30 })).body.blocks;
    const line = [await salon.wait(), await salon.wait(), await salon.wait(), await salon.wait()];
    const { id, client: as } = salon.two;
    await booking.ok(client.moveBooking, {
      as,
      params: { id },
      body: { startsAt: paris('03-10 14:00') },
    });
    expect(await line[0].offered()).toBe('03-09 14:00');
    await line[0].withdraw();
    await line[1].take();

    await plan(salon, { hours: { ...SHORT_DAYS, tuesday: [{ start: '09:30', end: '11:30' }] } });
    await sweepAt(booking);
    expect((await line[2].take()).body.startsAt).toBe(paris('03-09 09:30'));
    await booking.ok(deskRoutes.deleteBlock, { as: salon.owner, params: block, query: {} });
    expect((await line[3].take()).body.startsAt).toBe(paris('03-09 11:00'));

    const last = await salon.wait();
    await sweepAt(booking, '03-01 09:30');
    expect(await last.offered()).toBe('03-09 09:30');
  });

  it('passes on at once when declined, and after 30 minutes when not, never to come back', async () => {
    const salon = await openFullSalon(booking);
    const line = [await salon.wait(), await salon.wait(), await salon.wait()];
    await salon.cancel(salon.ten);
    expect(await line[0].decline()).toMatchObject({ state: 'declined', stillWaiting: true });
    const headers = await line[1].headers();
    await sweepAt(booking, '03-01 08:29');
    expect(await offersOf(...line)).toEqual([null, '03-09 10:00', null]);

    booking.setClock(paris('03-01 08:32'));
    expect((await salon.request('03-09 10:00', { staffId: salon.a })).status).toBe(409);
    expect([(await take(headers)).code, (await show(headers)).state]).toEqual([
      'offer_closed',
      'lapsed',
    ]);
    await sweepAt(booking);
    expect(await offersOf(...line)).toEqual([null, null, '03-09 10:00']);

    // Not swept: its lapsed hold is still in the table.
    booking.setClock(paris('03-01 09:05'));
    await salon.cancel(await salon.book('03-09 10:00'));
    expect(await offersOf(...line)).toEqual([null, null, null]);
    await salon.cancel(salon.two);
    expect(await line[0].offered()).toBe('03-09 14:00');
  });

  it('is offered when an import is undone, and never with a stylist who goes with it', async () => {
    const salon = await openFullSalon(booking);
    await salon.cancel(salon.two);
    await booking.ok(pro.updateStaff, {
      as: salon.owner,
      params: { id: salon.b },
      body: { active: false },
    });
    const times = ['10:00;Camille', '10:30;Camille', '14:00;Camille', '14:00;Patronne'];
    const file = csv(
      'Date;Collaborateur;Prénom;Prestation',
      ...times.map((row, rank) => `09/03/2027 ${row};Léa${'ABCD'[rank]};Coupe`),
    );
    const as = salon.owner;
    const params = {
      id: (
        await booking.ok(importRoutes.prepareImport, { as, query: { kind: 'appointments' }, file })
      ).id,
    };
    const until = (status) =>
      eventually(async () =>
        expect(await booking.ok(importRoutes.getImport, { as, params })).toMatchObject({ status }),
      );
    const body = { staff: [{ name: 'Patronne', choice: salon.a }] };
    await booking.ok(importRoutes.startImport, { as, params, body });
    await until('done');

    const waiter = await salon.wait({ staffId: null });
    await booking.ok(importRoutes.undoImport, { as, params });
    await until('undone');
    expect(await waiter.offered()).toBe('03-09 14:00');
    expect((await booking.ok(pro.listStaff, { as })).items).toHaveLength(2);
  });

  it('is not offered to whoever has just left it', async () => {
    const salon = await openFullSalon(booking);
    const waiter = await salon.wait({
      as: salon.ten.client,
      serviceIds: [await salon.addService()],
    });
    await salon.cancel(salon.ten);
    expect(await waiter.offered()).toBeNull();
  });

  it('waits for 8:00 when it is night at the salon, while an evening offer runs its course', async () => {
    const salon = await openFullSalon(booking);
    const [first, second] = [await salon.wait(), await salon.wait()];
    booking.setClock(paris('03-01 20:50'));
    await salon.cancel(salon.ten);
    booking.setClock(paris('03-01 21:15'));
    await salon.cancel(salon.two);
    expect((await first.take()).status).toBe(200);
    await sweepAt(booking, '03-02 07:55');
    expect([await second.offered(), await salon.times('03-09')]).toEqual([null, ['14:00']]);
    await sweepAt(booking, '03-02 08:01');
    expect(await second.offered()).toBe('03-09 14:00');
  });

  it('is offered only if it is still past the notice when the offer ends', async () => {
    const salon = await openFullSalon(booking, { noticeMinutes: 60 });
    const waiter = await salon.wait();
    booking.setClock(paris('03-09 08:40'));
    await salon.cancel(salon.ten);
    expect(await waiter.offered()).toBeNull();
    await salon.cancel(salon.halfTen);
    expect(await waiter.offered()).toBe('03-09 10:15');

    await plan(salon, { policy: { noticeMinutes: 1440 } });
    await sweepAt(booking, '03-09 09:08');
    expect((await waiter.take()).body).toMatchObject({ state: 'taken' });
  });
});

describe('an offer', () => {
  it('is lost, and books nothing, when the salon books over it', async () => {
    const salon = await openFullSalon(booking);
    const waiter = await salon.wait();
    await salon.cancel(salon.ten);
    const headers = await waiter.headers();
    expect((await salon.tryAdd('03-09 10:00')).code).toBe('agenda_conflict');
    await salon.add('03-09 10:00', { override: true });
    expect((await take(headers)).code).toBe('offer_closed');
    expect(await show(headers)).toMatchObject({ state: 'lost', stillWaiting: true });
    expect(await salon.count()).toBe(4);
  });

  it('gives way to an outside calendar, and is made again once that is removed', async () => {
    const salon = await openFullSalon(booking);
    const waiter = await salon.wait();
    await salon.cancel(salon.ten);
    const as = salon.owner;
    const query = { staffId: salon.a };
    const { id } = await booking.ok(calendarRoutes.addCalendarByFile, {
      as,
      query,
      file: Buffer.from(calendar(TUESDAYS)),
    });
    await sweepAt(booking);
    expect(await waiter.offered()).toBeNull();
    await booking.ok(calendarRoutes.removeCalendar, { as, params: { id } });
    await sweepAt(booking);
    expect(await waiter.offered()).toBe('03-09 10:00');
  });

  it('asks again when its price has changed, and can be booked the ordinary way', async () => {
    const salon = await openFullSalon(booking);
    const waiter = await salon.wait();
    await salon.cancel(salon.ten);
    const headers = await waiter.headers();
    const state = serviceState(salon.id, { priceCents: 3000 });
    await booking.receive('catalogue.service.changed', { id: salon.cut, version: 2, state });
    expect((await waiter.take({ expectedPriceCents: 2800 })).code).toBe('price_changed');
    expect([(await show(headers)).priceCents, await salon.times('03-09')]).toEqual([3000, []]);
    await salon.book('03-09 10:00', { as: waiter.as });
    expect((await show(headers)).state).toBe('taken');
  });

  it('goes to nobody who is blocked, and from no salon that is unlisted', async () => {
    const salon = await openFullSalon(booking);
    const known = await salon.book('03-10 10:00');
    const [blocked, next] = [await salon.wait({ as: known.client }), await salon.wait()];
    const params = { id: (await salon.list())[0].clientId };
    const { version } = await booking.ok(clientRecordRoutes.getClient, { as: salon.owner, params });
    const body = { blocked: true, expectedVersion: version };
    await booking.ok(clientRecordRoutes.updateClient, { as: salon.owner, params, body });
    await salon.cancel(salon.ten);
    expect(await offersOf(blocked, next)).toEqual([null, '03-09 10:00']);
    await blocked.withdraw();
    expect((await salon.ask({ as: known.client })).code).toBe('online_booking_unavailable');

    const state = { ...ESTABLISHMENT, listed: false };
    await booking.receive('catalogue.establishment.changed', { id: salon.id, version: 2, state });
    await salon.setStatus(salon.two, 'cancelled');
    expect(await next.offered()).toBeNull();
  });
});

describe('races', () => {
  const passersBy = (salon) =>
    Array.from({ length: 8 }, () => salon.request('03-09 10:00', { staffId: salon.a }));

  itOnPostgres('let no passer-by in between a cancellation and its offer', async () => {
    const salon = await openFullSalon(booking);
    const waiter = await salon.wait();
    const [, ...replies] = await Promise.all([salon.cancel(salon.ten), ...passersBy(salon)]);
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([409]));
    expect(await waiter.offered()).toBe('03-09 10:00');
  });

  itOnPostgres('make one booking of an offer taken many times at once', async () => {
    const salon = await openFullSalon(booking);
    const waiter = await salon.wait();
    await salon.cancel(salon.ten);
    const headers = await waiter.headers();
    const others = Promise.all(passersBy(salon));
    const replies = await Promise.all([1, 2, 3, 4].map(() => take(headers)));
    expect(replies.map(({ body }) => body.state)).toEqual(['taken', 'taken', 'taken', 'taken']);
    expect((await others).filter(({ status }) => status !== 409)).toEqual([]);
    expect(await salon.count()).toBe(4);
  });

  itOnPostgres('pass a lapsed offer to one person, however many sweep', async () => {
    const salon = await openFullSalon(booking);
    const line = [await salon.wait(), await salon.wait(), await salon.wait()];
    await salon.cancel(salon.ten);
    await Promise.all([sweepAt(booking, '03-01 08:35'), sweepAt(booking), ...passersBy(salon)]);
    expect(await offersOf(...line)).toEqual([null, '03-09 10:00', null]);
  });
});
