import fc from 'fast-check';
import { TUESDAY_TO_SATURDAY } from '../../test/salon';
import { openHours, openRanges, plainCalendar } from './openings';

const A = { id: 'a', hours: TUESDAY_TO_SATURDAY };
const TUESDAY = '2027-03-09';
const calendarOf = (date, ...exceptions) => ({
  ...plainCalendar('Europe/Paris'),
  workedDays: ['tuesday'],
  exceptions: exceptions.map((fields) => ({ from: date, to: date, staffId: null, ...fields })),
});
const opening = (start, end, fields = {}) => ({ kind: 'open', hours: [{ start, end }], ...fields });

it('prefers someone’s own opening to the establishment’s', () => {
  const calendar = calendarOf(
    TUESDAY,
    opening('09:00', '15:00'),
    opening('16:00', '20:00', { staffId: 'a' }),
  );
  expect(openHours(calendar, A, TUESDAY)).toEqual([{ start: '16:00', end: '20:00' }]);
  expect(openHours(calendar, { ...A, id: 'b' }, TUESDAY)).toEqual([
    { start: '09:00', end: '15:00' },
  ]);
});

it('leaves someone their weekly day off under special hours, unless nobody works that day', () => {
  const partTimer = { id: 'b', hours: { ...TUESDAY_TO_SATURDAY, tuesday: [] } };
  const hoursOn = (date) => openHours(calendarOf(date, opening('09:00', '15:00')), partTimer, date);
  expect([hoursOn(TUESDAY), hoursOn('2027-03-14')]).toEqual([
    [],
    [{ start: '09:00', end: '15:00' }],
  ]);
});

it('keeps wall time on the day that the clocks change', () => {
  const date = '2027-03-28';
  expect(openRanges(calendarOf(date, opening('01:00', '09:00')), A, date)).toEqual([
    { start: Date.parse('2027-03-28T00:00Z'), end: Date.parse('2027-03-28T07:00Z') },
  ]);
});

it('is open at exactly the usual hours that no closure covers', () => {
  const timeOf = (hour) => `${String(hour).padStart(2, '0')}:00`;
  const stretch = fc
    .uniqueArray(fc.nat(24), { minLength: 2, maxLength: 2 })
    .map((hours) => ({ start: timeOf(Math.min(...hours)), end: timeOf(Math.max(...hours)) }));
  const covers = (ranges, time) => ranges.some(({ start, end }) => start <= time && time < end);
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 4 }), (closed) => {
      const closures = closed.map((range) => ({ kind: 'closed', hours: [range] }));
      const open = openHours(calendarOf(TUESDAY, ...closures), A, TUESDAY);
      const times = Array.from({ length: 24 }, (_, hour) => timeOf(hour));
      expect(times.filter((time) => covers(open, time))).toEqual(
        times.filter((time) => covers(A.hours.tuesday, time) && !covers(closed, time)),
      );
    }),
    { seed: 1 },
  );
});
