import {
  ACTIVITY_PERIODS,
  bookingProRoutes,
  overviewRoutes as routes,
  planningRoutes,
} from '@belle-heure/contracts';
import { addDays, eachDate } from '@belle-heure/locale';
import { bucketsOf } from '@belle-heure/service-kit';
import { expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { openDesk } from '../../test/desk';
import { paris } from '../../test/salon';
import { MINUTE_MS } from '../availability/ranges';
import { bookingService } from '../definition';
import { occupancyOf } from './occupancy';

const booking = serviceUnderTest(bookingService);
const figures = (as) => booking.ok(routes.getOverview, { as });
const activity = (as, period) => booking.ok(routes.getActivity, { as, query: { period } });
const day = ({ buckets }, date) => buckets.find(({ from }) => from === `2027-${date}`);

/** Books at the desk, then gives the booking its outcome once its time has come. */
async function played(desk, time, status, body = {}) {
  const made = await desk.add(time, body);
  booking.setClock(made.endsAt);
  expect((await desk.setStatus(made, status)).status).toBe(200);
}

beforeEach(() => booking.setClock(paris('03-01 08:00')));

it('counts every booking, the revenue of completed ones, and the share that took place', async () => {
  const [desk, rival] = [await openDesk(booking), await openDesk(booking)];
  await desk.add('03-10 10:00');
  expect(await figures(desk.owner)).toMatchObject({ totalRevenueCents: 0, completionRate: null });

  await played(desk, '03-09 09:00', 'completed');
  await played(desk, '03-09 10:00', 'completed', { priceCents: 4550 });
  await played(desk, '03-09 11:00', 'no_show');
  await played(desk, '03-09 14:00', 'cancelled');
  await desk.book('03-10 09:00');

  expect(await figures(desk.owner)).toMatchObject({
    totalBookings: 6,
    totalRevenueCents: 7350,
    completionRate: 0.5,
  });
  const week = await activity(desk.owner, 'last_7_days');
  expect(week.buckets).toHaveLength(7);
  expect(week.buckets.at(-1)).toMatchObject({
    from: '2027-03-09',
    revenueCents: 7350,
    bookedMinutes: 90,
  });
  expect(day(await activity(desk.owner, 'next_30_days'), '03-10')).toMatchObject({
    revenueCents: 0,
    expectedCents: 2800,
    bookedMinutes: 60,
  });
  expect(await figures(rival.owner)).toMatchObject({ totalBookings: 0, totalRevenueCents: 0 });
  expect(day(await activity(rival.owner), '03-09')).toMatchObject({
    revenueCents: 0,
    bookedMinutes: 0,
  });
});

it('measures occupancy within working time, without blocks, time off or overlaps', async () => {
  const desk = await openDesk(booking);
  const as = desk.owner;
  await desk.add('03-09 10:00');
  await desk.add('03-09 10:15', { override: true });
  await desk.add('03-09 17:45', { override: true });
  await desk.block('03-09 14:00');
  await desk.add('03-11 10:00', { staffId: desk.b });
  const timeOff = { kind: 'closed', staffId: desk.b, from: '2027-03-10', to: '2027-03-10' };
  await booking.ok(planningRoutes.addException, {
    as,
    body: { ...timeOff, hours: [], label: null },
  });
  const minutes = async (...dates) => {
    const coming = await activity(as, 'next_30_days');
    return dates.map((date) => [day(coming, date).bookedMinutes, day(coming, date).openMinutes]);
  };
  expect(await minutes('03-08', '03-09', '03-10')).toEqual([
    [0, 0],
    [60, 780],
    [0, 420],
  ]);

  const leaving = { as, params: { id: desk.b }, body: { active: false } };
  await booking.ok(bookingProRoutes.updateStaff, leaving);
  expect(await minutes('03-11', '03-12')).toEqual([
    [30, 840],
    [0, 420],
  ]);
});

it('files revenue under the establishment’s own day and month', async () => {
  const desk = await openDesk(booking);
  await played(desk, '03-31 23:45', 'completed', { override: true, durationMinutes: 20 });
  await played(desk, '04-01 00:15', 'completed', { override: true, priceCents: 1000 });

  const { unit, buckets } = await activity(desk.owner, 'last_12_months');
  expect([unit, buckets.length, buckets[0].from]).toEqual(['month', 12, '2026-05-01']);
  expect(buckets.slice(-2)).toMatchObject([
    { from: '2027-03-01', to: '2027-03-31', revenueCents: 2800 },
    { from: '2027-04-01', to: '2027-04-01', revenueCents: 1000 },
  ]);
});

it('answers a new establishment, and notices when its planning is set', async () => {
  const as = await booking.tokens.professional();
  expect((await booking.call(routes.getActivity, { as })).code).toBe('establishment_not_ready');
  await booking.ok(bookingProRoutes.getOwnAgenda, { as });
  expect(await figures(as)).toEqual({
    totalBookings: 0,
    totalRevenueCents: 0,
    completionRate: null,
    planningSet: false,
  });
  await booking.ok(bookingProRoutes.updateOwnAgenda, { as, body: { policy: { stepMinutes: 15 } } });
  expect((await figures(as)).planningSet).toBe(true);
});

it('shows staff no revenue, and refuses bad input', async () => {
  const { owner } = await openDesk(booking);
  const as = await booking.tokens.professional(owner);
  for (const route of Object.values(routes)) {
    expect((await booking.call(route, { as })).status).toBe(403);
  }
  await expectBadInputRefused(booking, routes.getActivity, {
    as: owner,
    query: { period: 'last_7_days' },
  });
});

it('cuts any period into buckets that hold each of its days once, today included', () => {
  const todays = fc.integer({ min: 0, max: 1500 }).map((days) => addDays('2027-01-01', days));
  fc.assert(
    fc.property(fc.constantFrom(...ACTIVITY_PERIODS), todays, (period, today) => {
      const { from, to, buckets } = bucketsOf(period, today);
      expect(buckets.flatMap((one) => eachDate(one.from, one.to))).toEqual(eachDate(from, to));
      expect([from, to]).toContain(today);
    }),
    { seed: 5 },
  );
});

it('counts occupancy as a look at each minute would', () => {
  const ranges = fc.array(
    fc.tuple(fc.nat(60), fc.nat(30)).map(([start, length]) => ({
      start: start * MINUTE_MS,
      end: (start + length) * MINUTE_MS,
    })),
    { maxLength: 5 },
  );
  const within = (all, at) => all.some(({ start, end }) => start <= at && at < end);
  fc.assert(
    fc.property(ranges, ranges, ranges, (open, blocked, booked) => {
      const working = Array.from({ length: 90 }, (_, minute) => minute * MINUTE_MS).filter(
        (at) => within(open, at) && !within(blocked, at),
      );
      expect(occupancyOf({ open, blocked, booked })).toEqual({
        openMinutes: working.length,
        bookedMinutes: working.filter((at) => within(booked, at)).length,
      });
    }),
    { seed: 5 },
  );
});
