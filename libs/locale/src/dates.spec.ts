import { eachDate, formatDateTime, formatDay, formatMonth, formatTime, plural, weekdayOf } from '.';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

it('writes days as the French do', () => {
  expect(formatDay('2027-04-03')).toBe('sam. 3 avril');
  expect(formatDay('2027-04-01', 'full')).toBe('jeudi 1er avril 2027');
  expect(formatMonth('2027-08-15')).toBe('août 2027');
});

it('names every day of a leap year as Intl does', () => {
  const names = { weekday: 'short', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  const intl = new Intl.DateTimeFormat('fr-FR', names);
  for (const date of eachDate('2028-01-01', '2028-12-31')) {
    expect(formatDay(date).replace('1er', '1')).toBe(intl.format(new Date(date)));
  }
});

it('shows the time of the given zone on both sides of a clock change', () => {
  expect(plain(formatTime('2027-03-27T08:00:00Z', 'Europe/Paris'))).toBe('9 h 00');
  expect(plain(formatTime('2027-03-30T07:00:00Z', 'Europe/Paris'))).toBe('9 h 00');
  expect(plain(formatDateTime('2027-04-02T20:30:00Z', 'Indian/Reunion'))).toBe(
    'sam. 3 avril à 0 h 30',
  );
});

it('walks the calendar across a clock change and a month end', () => {
  expect(eachDate('2027-10-30', '2027-11-01').map(weekdayOf)).toEqual([
    'saturday',
    'sunday',
    'monday',
  ]);
});

it('keeps zero and one in the singular', () => {
  expect([0, 1, 2].map((count) => plain(plural(count, 'service')))).toEqual([
    '0 service',
    '1 service',
    '2 services',
  ]);
});
