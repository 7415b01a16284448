import { deskRoutes as routes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { openDesk, wall } from '../../test/desk';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

describe('a series', () => {
  const repeat = { everyWeeks: 2, count: 4 };

  it('keeps its wall time across the clock change, and is announced in one mail', async () => {
    const desk = await openDesk(booking);
    const series = await desk.addAll('03-24 14:00', { repeat });
    const starts = series.map(({ startsAt }) => startsAt);
    expect(starts.slice(0, 2)).toEqual(['2027-03-24T13:00:00.000Z', '2027-04-07T12:00:00.000Z']);
    expect(new Set(series.map(({ seriesId, clientId }) => seriesId + clientId)).size).toBe(1);
    const told = (await Promise.all(series.map(desk.news))).flat().filter(({ silent }) => !silent);
    expect(told).toMatchObject([{ startsAt: starts[0], laterStarts: starts.slice(1) }]);
    const reminded =
      'SELECT FROM booking.booking WHERE series_id = $1 AND reminder_due_at IS NOT NULL';
    expect(await booking.sql(reminded, [series[0].seriesId])).toHaveLength(4);
  });

  it('reports the dates that clash before saving any, to be skipped or forced', async () => {
    const desk = await openDesk(booking);
    await desk.book('04-07 14:00');
    await desk.block('05-05 14:00');
    const { body } = await desk.tryAdd('03-24 14:00', { repeat });
    expect(body.clashes).toMatchObject([
      { date: '2027-04-07', obstacles: [{ kind: 'booking' }] },
      { date: '2027-05-05', obstacles: [{ kind: 'block' }] },
    ]);
    expect(await desk.count()).toBe(1);

    const skipping = { ...repeat, skipDates: ['2027-04-07'] };
    const series = await desk.addAll('03-24 14:00', { repeat: skipping, override: true });
    expect(series.map(({ startsAt, forced }) => [wall(startsAt), forced])).toEqual([
      ['03-24 14:00', false],
      ['04-21 14:00', false],
      ['05-05 14:00', true],
    ]);
  });

  it('is cancelled one date at a time, or from a date on in one mail', async () => {
    const desk = await openDesk(booking);
    const series = await desk.addAll('03-09 14:00', { repeat: { everyWeeks: 1, count: 5 } });
    await desk.setStatus(series[3], 'cancelled');
    const cancelFrom = (expectedVersion: number) =>
      booking.call(routes.cancelFollowingBookings, {
        as: desk.owner,
        params: { id: series[1].id },
        body: { expectedVersion },
      });
    expect((await cancelFrom(7)).code).toBe('booking_changed');
    expect((await cancelFrom(1)).body).toEqual({ cancelled: 3 });

    const last = await Promise.all(series.map(async (one) => (await desk.news(one)).at(-1)));
    expect(last).toMatchObject([
      { status: 'confirmed' },
      { status: 'cancelled', silent: false, laterStarts: [series[2].startsAt, series[4].startsAt] },
      { status: 'cancelled', silent: true },
      { status: 'cancelled', silent: false, laterStarts: [] },
      { status: 'cancelled', silent: true },
    ]);
  });
});
