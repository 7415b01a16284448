import fc from 'fast-check';
import { weekdayOf } from './calendar';
import { formatWallTime } from './dates';
import { holidaysBetween } from './holidays';
import { parseWallTime } from './parse-wall-time';

const ofYear = (year, postcode = '69002') =>
  holidaysBetween(`${year}-01-01`, `${year}-12-31`, postcode);
const daysOf = (year, postcode?) => ofYear(year, postcode).map(({ date }) => date.slice(5));
const dateOf = (year, wanted) => ofYear(year).find(({ name }) => name === wanted).date;

describe('public holidays', () => {
  it('are eleven in 2027', () => {
    expect(daysOf(2027).join(' ')).toBe(
      '01-01 03-29 05-01 05-06 05-08 05-17 07-14 08-15 11-01 11-11 12-25',
    );
  });

  it.each(['2008-03-24', '2024-04-01', '2025-04-21', '2028-04-17', '2038-04-26', '2049-04-19'])(
    'have Easter Monday on %s',
    (date) => expect(dateOf(date.slice(0, 4), 'Lundi de Pâques')).toBe(date),
  );

  it('keep the movable feasts on their weekdays and in their season, in any year', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2000, max: 2199 }), (year) => {
        const feasts = ['Lundi de Pâques', 'Ascension', 'Lundi de Pentecôte'];
        const dates = feasts.map((name) => dateOf(year, name));
        expect(dates.map(weekdayOf)).toEqual(['monday', 'thursday', 'monday']);
        expect(dates[0] >= `${year}-03-23` && dates[0] <= `${year}-04-26`).toBe(true);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['57000', ['03-26', '12-26']],
    ['67000', ['03-26', '12-26']],
    ['68100', ['03-26', '12-26']],
    ['97110', ['05-27']],
    ['97133', ['10-09']],
    ['97150', ['05-28']],
    ['97200', ['05-22']],
    ['97300', ['06-10']],
    ['97400', ['12-20']],
    ['97600', ['04-27']],
    ['06700', []],
  ])('add those of the department of %s', (postcode, extra) => {
    expect(daysOf(2027, postcode).filter((day) => !daysOf(2027).includes(day))).toEqual(extra);
  });

  it('run across the new year, both bounds included', () => {
    const names = holidaysBetween('2027-12-25', '2028-01-01', '75001').map(({ name }) => name);
    expect(names).toEqual(['Noël', 'Jour de l’an']);
  });
});

describe('a typed time', () => {
  it.each([
    ['09:00', ['9', '9h', '9 H', '09:00', '900', ' 9 heures ']],
    ['09:30', ['9h30', '9 h 30', '09:30', '9.30', '0930']],
    ['24:00', ['24h', '24:00']],
    [null, ['', 'h', '9h3', '9h60', '25h', '24h01', '-9', '1 2', 'midi']],
  ])('is %s', (time, typed) => {
    expect(typed.map(parseWallTime)).toEqual(typed.map(() => time));
  });

  it('reads back as it is shown', () => {
    fc.assert(
      fc.property(fc.nat(23), fc.nat(59), (...parts) => {
        const time = parts.map((part) => String(part).padStart(2, '0')).join(':');
        expect(parseWallTime(formatWallTime(time))).toBe(time);
      }),
      { seed: 1 },
    );
  });
});
