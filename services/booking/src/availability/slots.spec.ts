import { wallTimeIn, WEEKDAYS } from '@belle-heure/locale';
import fc from 'fast-check';
import { busyRangesOf } from './layout';
import { plainCalendar } from './openings';
import { mergeRanges, MINUTE_MS, overlap } from './ranges';
import { freeDays } from './slots';
import { instantAt } from './wall-time';

const PARIS = 'Europe/Paris';
const everyDay = (openings) => Object.fromEntries(WEEKDAYS.map((day) => [day, openings]));

function starts(date, openings, durationMinutes = 30) {
  const policy = { stepMinutes: 30, noticeMinutes: 0, horizonDays: 365 };
  const staff = [{ id: 'A', hours: everyDay(openings), busy: [] }];
  const work = { lines: [{ durationMinutes, cleanUpMinutes: 0, waiting: null }], homeVisit: null };
  const now = new Date('2027-01-01T00:00:00Z');
  const [day] = freeDays(
    { ...plainCalendar(PARIS), policy, staff },
    work,
    { from: date, to: date },
    now,
  );
  return day.starts.map(({ start }) => start);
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
  expect(starts('2027-03-09', openings, 120)).toEqual([Date.parse('2027-03-09T21:00Z')]);
});

it('drops a wait that a resize has left with no work after it', () => {
  const waiting = { afterMinutes: 30, minutes: 45 };
  const lines = [{ durationMinutes: 105, cleanUpMinutes: 10, waiting }];
  const resized = (durationMinutes) =>
    busyRangesOf({ lines, homeVisit: null, durationMinutes }, 0)
      .map(({ start, end }) => `${start / MINUTE_MS}–${end / MINUTE_MS}`)
      .join(' ');
  expect([120, 75, 20].map(resized)).toEqual(['0–30 75–130', '0–85', '0–30']);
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
