import { addDays, wallTimeIn, WEEKDAYS } from '@belle-heure/locale';
import fc from 'fast-check';
import { fitsBeside, minutesOf, someWork, TICK } from '../../test/agenda-oracle';
import { busyRangesOf } from './layout';
import { plainCalendar } from './openings';
import { MINUTE_MS } from './ranges';
import { freeDays } from './slots';

const NOW = new Date('2027-01-01T00:00:00Z');

const clock = (minutes) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
const stretch = ([start, end]) => ({ start: clock(start), end: clock(end) });

// From 04:00, so that no opening runs through a change of clocks.
const bounds = (count) =>
  fc
    .uniqueArray(fc.integer({ min: 16, max: 96 }), { minLength: count, maxLength: count })
    .map((quarters) => quarters.sort((a, b) => a - b).map((quarter) => quarter * 15));

const day = fc.record({
  date: fc
    .tuple(fc.constantFrom('2027-03-26', '2027-10-29'), fc.nat(4))
    .map(([first, offset]) => addDays(first, offset)),
  timeZone: fc.constantFrom('Europe/Paris', 'America/Martinique', 'Indian/Reunion'),
  openings: bounds(4).map(([a, b, c, d]) => [
    [a, b],
    [c, d],
  ]),
  timeOff: fc.option(bounds(2), { freq: 2 }),
  step: fc.constantFrom(5, 10, 15, 30, 45),
  work: someWork,
  booked: fc.array(fc.record({ minute: fc.nat(288).map((n) => n * TICK), work: someWork }), {
    maxLength: 5,
  }),
});

function offered({ date, timeZone, openings, timeOff, step, work, booked }) {
  const midnight = Date.parse(date);
  const busy = booked.flatMap((one) => busyRangesOf(one.work, midnight + one.minute * MINUTE_MS));
  const hours = Object.fromEntries(WEEKDAYS.map((weekday) => [weekday, openings.map(stretch)]));
  const away = { kind: 'closed', staffId: 'A', from: date, to: date };
  const schedule = {
    ...plainCalendar(timeZone),
    exceptions: timeOff ? [{ ...away, hours: [stretch(timeOff)] }] : [],
    policy: { stepMinutes: step, noticeMinutes: 0, horizonDays: 365 },
    staff: [{ id: 'A', hours, busy }],
  };
  const [{ starts }] = freeDays(schedule, work, { from: date, to: date }, NOW);
  return starts.map(({ start }) => (start - midnight) / MINUTE_MS);
}

/** The starts that the hours allow, found by reading the wall clock every five minutes. */
function withinHours({ date, timeZone, openings, timeOff, step, work }) {
  const covers = ([from, to], at) => from <= at && at < to;
  const isOpen = (at) => openings.some((o) => covers(o, at)) && !(timeOff && covers(timeOff, at));
  const starts = [];
  for (let minute = -360; minute < 1800; minute += TICK) {
    const wall = wallTimeIn(Date.parse(date) + minute * MINUTE_MS, timeZone);
    const at = Number(wall.time.slice(0, 2)) * 60 + Number(wall.time.slice(3));
    if (wall.date !== date || !isOpen(at)) continue;
    let [opened, closed] = [at, at];
    while (isOpen(opened - TICK)) opened -= TICK;
    while (isOpen(closed)) closed += TICK;
    if ((at - opened) % step === 0 && at + minutesOf(work) <= closed) starts.push(minute);
  }
  return starts;
}

it('offers exactly what a brute-force reading allows, with waits, clean-up, travel and time off', () => {
  const seen = new Set();
  fc.assert(
    fc.property(day, (given) => {
      const { work, booked } = given;
      const candidates = withinHours(given).map((minute) => ({ minute, work }));
      const expected = candidates.filter((one) => booked.every((other) => fitsBeside(one, other)));
      expect(offered(given)).toEqual(expected.map(({ minute }) => minute));

      const during = (a, b) => a.minute > b.minute && a.minute < b.minute + minutesOf(b.work);
      for (const one of expected) {
        if (booked.some((other) => during(one, other))) seen.add('inside a wait');
        if (booked.some((other) => during(other, one))) seen.add('around another visit');
        if (work.homeVisit && work.lines.length > 1) seen.add('several services at home');
      }
      if (expected.length < candidates.length) seen.add('refused');
    }),
    { seed: 2027, numRuns: 500 },
  );
  expect([...seen].sort()).toEqual([
    'around another visit',
    'inside a wait',
    'refused',
    'several services at home',
  ]);
});
