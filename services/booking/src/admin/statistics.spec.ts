import { bookingStatisticsRoutes as routes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { openDesk } from '../../test/desk';
import { paris } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);
const read = async (route, period?: string) =>
  booking.ok(route, { as: await booking.tokens.user({ role: 'admin' }), query: { period } });

it('counts nothing on an empty site, and refuses an unknown period', async () => {
  expect(await read(routes.getBookingStatistics)).toEqual({
    bookings: 0,
    bookingsToday: 0,
    monthRevenueCents: 0,
  });
  const { buckets } = await read(routes.getBookingRevenue);
  expect(buckets.map(({ cents }) => cents)).toEqual(Array(30).fill(0));
  const as = await booking.tokens.user({ role: 'admin' });
  const reply = await booking.call(routes.getBookingRevenue, { as, query: { period: 'ever' } });
  expect(reply.body.errors).toEqual({ period: ['Cette période n’existe pas.'] });
});

describe('just after midnight on 1 April in Paris, while it is March in UTC', () => {
  beforeAll(async () => {
    const salon = await openDesk(booking);
    for (const [madeAt, startsAt, priceCents, status] of [
      ['03-10 12:00', '03-12 10:00', 100, 'completed'],
      ['03-31 23:50', '03-31 23:30', 200, 'completed'],
      ['03-31 23:50', '04-01 00:00', 400, 'confirmed'],
      ['04-01 00:10', '04-01 23:30', 800, 'cancelled'],
      ['04-01 00:10', '04-02 00:00', 1600, 'pending'],
      ['04-01 00:10', '03-30 10:00', 3200, 'no_show'],
    ]) {
      booking.setClock(paris(madeAt));
      const added = await salon.add(startsAt, { priceCents, override: true });
      expect((await salon.setStatus(added, status)).status).toBe(200);
    }
  });

  beforeEach(() => booking.setClock(paris('04-01 00:15')));

  it('counts today by start, and the month by creation, without the cancelled', async () => {
    expect(await read(routes.getBookingStatistics)).toEqual({
      bookings: 6,
      bookingsToday: 2,
      monthRevenueCents: 4800,
    });
  });

  it('counts by status what starts in the period', async () => {
    const counts = async (period: string) =>
      Object.fromEntries(
        (await read(routes.getStatusStatistics, period)).statuses.map(Object.values),
      );
    const week = { pending: 0, confirmed: 1, completed: 1, cancelled: 1, no_show: 1 };
    expect(await counts('last_7_days')).toEqual(week);
    expect(await counts('last_30_days')).toEqual({ ...week, completed: 2 });
  });

  it('follows the revenue by day or by month', async () => {
    const week = await read(routes.getBookingRevenue, 'last_7_days');
    expect(week.unit).toBe('day');
    expect(week.buckets.map(({ cents }) => cents)).toEqual([0, 0, 0, 0, 0, 600, 4800]);
    const year = await read(routes.getBookingRevenue, 'last_12_months');
    expect([year.unit, year.buckets.length]).toEqual(['month', 12]);
    expect(year.buckets.slice(-2)).toEqual([
      { from: '2027-03-01', cents: 700 },
      { from: '2027-04-01', cents: 4800 },
    ]);
  });
});
