import { addDays, wallTimeIn, WEEKDAYS } from '@belle-heure/locale';
import fc from 'fast-check';
import { mergeRanges, MINUTE_MS, overlap } from './ranges';
import { freeDays } from './slots';
import { instantAt } from './wall-time';

const PARIS = 'Europe/Paris';
const everyDay = (openings) => Object.fromEntries(WEEKDAYS.map((day) => [day, openings]));
const clock = (minutes) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

function starts(date, openings, { step = 30, duration = 30, busy = [], timeZone = PARIS } = {}) {
  const policy = { stepMinutes: step, noticeMinutes: 0, horizonDays: 365 };
  const schedule = { timeZone, policy, staff: [{ id: 'A', hours: everyDay(openings), busy }] };
  const now = new Date('2027-01-01T00:00:00Z');
  return freeDays(schedule, duration, { from: date, to: date }, now)[0].starts.map((s) => s.start);
}

describe('on the nights when clocks change', () => {
  const night = [{ start: '01:00', end: '04:00' }];
  const shown = (date) => starts(date, night).map((start) => wallTimeIn(start, PARIS).time);

  it('skips the hour that does not exist', () => {
    expect(shown('2027-03-28')).toEqual(['01:00', '01:30', '03:00', '03:30']);
  });

  it('offers both passes of the hour that happens twice', () => {
    expect(shown('2027-10-31').join(' ')).toBe('01:00 01:30 02:00 02:30 02:00 02:30 03:00 03:30');
  });

  it('reads an ambiguous time as its first pass', () => {
    expect(new Date(instantAt('2027-10-31', '02:30', PARIS)).toISOString()).toBe(
      '2027-10-31T00:30:00.000Z',
    );
  });
});

it('lets a visit run across two openings that touch, and up to midnight', () => {
  const openings = [
    { start: '22:00', end: '23:00' },
    { start: '23:00', end: '24:00' },
  ];
  expect(starts('2027-03-09', openings, { duration: 120 })).toEqual([
    Date.parse('2027-03-09T21:00Z'),
  ]);
});

it('offers exactly the starts that a minute-by-minute reading of the wall clock allows', () => {
  const bounds = fc.uniqueArray(fc.integer({ min: 16, max: 96 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.constantFrom('2027-03-26', '2027-10-29'),
      fc.nat(4),
      fc.constantFrom(PARIS, 'America/Martinique', 'Indian/Reunion'),
      bounds.map((quarters) => quarters.sort((a, b) => a - b).map((quarter) => quarter * 15)),
      fc.constantFrom(10, 15, 30, 45),
      fc.integer({ min: 1, max: 36 }).map((n) => n * 5),
      fc.array(fc.tuple(fc.nat(288), fc.integer({ min: 1, max: 24 })), { maxLength: 5 }),
      (first, offset, timeZone, [a, b, c, d], step, duration, taken) => {
        const date = addDays(first, offset);
        const midnight = Date.parse(date);
        const busy = taken.map(([at, length]) => ({
          start: midnight + at * 5 * MINUTE_MS,
          end: midnight + (at + length) * 5 * MINUTE_MS,
        }));
        const expected = [];
        for (let minute = -360; minute < 1800; minute += 5) {
          const start = midnight + minute * MINUTE_MS;
          const wall = wallTimeIn(start, timeZone);
          const at = Number(wall.time.slice(0, 2)) * 60 + Number(wall.time.slice(3));
          const fits = ([open, close]) =>
            at >= open && at + duration <= close && (at - open) % step === 0;
          const visit = { start, end: start + duration * MINUTE_MS };
          const clashes = busy.some((range) => range.start < visit.end && visit.start < range.end);
          if (wall.date === date && (fits([a, b]) || fits([c, d])) && !clashes)
            expected.push(start);
        }
        const openings = [
          { start: clock(a), end: clock(b) },
          { start: clock(c), end: clock(d) },
        ];
        expect(starts(date, openings, { step, duration, busy, timeZone })).toEqual(expected);
      },
    ),
    { seed: 2027, numRuns: 200 },
  );
});

it('merges ranges into separate ones that cover the same time', () => {
  const range = fc.record({ start: fc.nat(40), end: fc.nat(40) });
  fc.assert(
    fc.property(fc.array(range), fc.nat(40), (ranges, at) => {
      const merged = mergeRanges(ranges);
      const covers = (list) =>
        list.some((r) => overlap(r, { start: at, end: at + 1 }) && r.start < r.end);
      expect(covers(merged)).toBe(covers(ranges));
      expect(merged.every(({ start }, i) => i === 0 || start > merged[i - 1].end)).toBe(true);
    }),
    { seed: 2027 },
  );
});
