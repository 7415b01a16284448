import { addDays } from '@belle-heure/locale';
import fc from 'fast-check';
import type { Card, Column } from './columns';
import { closedSpans, hoursShown, startAtTap } from './hours';
import { assignLanes } from './lanes';
import { changesOf, pickUp, shifted, stretched } from './move';
import { instantAt, minuteOn, minutesOf, overlap, type Span } from './wall-minutes';

const SEEDED = { seed: 5, numRuns: 300 };
const PARIS = 'Europe/Paris';

const span = (start: string, end: string): Span => ({
  start: minutesOf(start),
  end: minutesOf(end),
});
const colour = {
  entry: { kind: 'booking' },
  start: minutesOf('09:00'),
  minutes: 100,
  parts: [
    { kind: 'work', ...span('09:00', '09:20') },
    { kind: 'waiting', ...span('09:20', '10:10') },
    { kind: 'work', ...span('10:10', '10:40') },
    { kind: 'clean_up', ...span('10:40', '10:50') },
  ],
} as Card;
const saturday = {
  date: '2027-03-27',
  staffId: 'a',
  openings: [span('09:00', '12:00'), span('14:00', '19:30')],
  holds: [],
  cards: [colour],
} as Column;
const hours = hoursShown([saturday]);

describe('wall minutes', () => {
  it('follow the clocks on the days when they change', () => {
    expect(instantAt('2027-03-28', 90, PARIS)).toBe('2027-03-28T00:30:00.000Z');
    expect(instantAt('2027-03-28', 600, PARIS)).toBe('2027-03-28T08:00:00.000Z');
    expect(instantAt('2027-10-31', 600, PARIS)).toBe('2027-10-31T09:00:00.000Z');
  });

  it('come back from their instant, on any day and in any zone', () => {
    const zone = fc.constantFrom(PARIS, 'Indian/Reunion', 'America/Miquelon', 'Pacific/Tahiti');
    const [day, minute] = [fc.nat(730), fc.integer({ min: 180, max: 1440 })];
    fc.assert(
      fc.property(zone, day, minute, (timeZone, days, wall) => {
        const date = addDays('2027-01-01', days);
        expect(minuteOn(date, instantAt(date, wall, timeZone), timeZone)).toBe(wall);
      }),
      SEEDED,
    );
  });
});

describe('lanes', () => {
  const lanesOf = (items: Span[][]) =>
    assignLanes(
      items.map((spans) => ({ spans })),
      ({ spans }) => spans,
    );

  it('leave the whole width to a cut in a colour’s waiting time', () => {
    const placed = lanesOf([
      [span('09:00', '09:30'), span('10:15', '10:45')],
      [span('09:30', '10:00')],
    ]);
    expect(placed.map(({ lane }) => lane.count)).toEqual([1, 1]);
  });

  it('never draw one item over another', () => {
    const one = fc
      .tuple(fc.nat(40), fc.nat(8))
      .map(([start, more]) => ({ start, end: start + more + 1 }));
    fc.assert(
      fc.property(fc.array(fc.array(one, { minLength: 1, maxLength: 2 })), (items) => {
        const boxes = lanesOf(items).map(({ spans, lane: { index, count } }) => ({
          spans,
          across: { start: index / count, end: (index + 1) / count },
        }));
        for (const [i, a] of boxes.entries()) {
          expect(a.across.end).toBeLessThanOrEqual(1);
          const beside = boxes
            .slice(0, i)
            .filter((b) => overlap(a.across, b.across))
            .flatMap((b) => b.spans);
          expect(beside.filter((b) => a.spans.some((own) => overlap(own, b)))).toEqual([]);
        }
      }),
      SEEDED,
    );
  });
});

describe('a column', () => {
  it('shades what its openings leave of the hours shown', () => {
    expect(closedSpans(saturday, hours)).toEqual([
      span('08:00', '09:00'),
      span('12:00', '14:00'),
      span('19:30', '21:00'),
    ]);
  });

  it.each([
    ['09:24', '09:20'],
    ['10:55', '10:50'],
    ['11:14', '11:00'],
  ])('reads a tap at %s as %s', (tap, start) => {
    expect(startAtTap(saturday, minutesOf(tap))).toBe(minutesOf(start));
  });
});

describe('a move', () => {
  const held = pickUp(colour, saturday);

  it('keeps its wall time across a change of the clocks', () => {
    const sunday = { ...saturday, date: '2027-03-28', staffId: 'b' };
    expect(changesOf(shifted(held, 0, sunday, hours), PARIS)).toEqual({
      startsAt: '2027-03-28T07:00:00.000Z',
      staffId: 'b',
    });
  });

  it('stays on the grid, and keeps some length', () => {
    expect(shifted(held, -600, saturday, hours).to.start).toBe(hours.start);
    expect(changesOf(stretched(held, -600), PARIS)).toEqual({ durationMinutes: 5 });
  });

  it('saves nothing when it is put back', () => {
    expect(
      changesOf(shifted(shifted(held, 30, saturday, hours), -30, saturday, hours), PARIS),
    ).toBeNull();
  });
});
