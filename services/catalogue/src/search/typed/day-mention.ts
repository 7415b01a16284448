import { dateSchema } from '@belle-heure/contracts';
import { addDays, eachDate, weekdayOf, WEEKDAYS } from '@belle-heure/locale';
import { mentionOf, wordPattern, type Mention } from './mentions';

const DAY_NAMES = ['lundi', 'mardi', 'mercredi', 'jeudi', 'vendredi', 'samedi', 'dimanche'];
const MONTH_NAMES = [
  'janv(?:ier)?',
  'fev(?:r|rier)?',
  'mars',
  'avr(?:il)?',
  'mai',
  'juin',
  'juil(?:let)?',
  'aout',
  'sept(?:embre)?',
  'oct(?:obre)?',
  'nov(?:embre)?',
  'dec(?:embre)?',
];
const WEEKDAY = `(?<weekday>${DAY_NAMES.join('|')})`;
/** The longest wait for a 29 February. */
const YEARS_AHEAD = 8;

type Parts = Partial<Record<'weekday' | 'day' | 'month' | 'year' | 'next', string>>;

function calendarDate({ day = '', month = '', year }: Parts, today: string): string | undefined {
  const named = MONTH_NAMES.findIndex((name) => new RegExp(`^${name}$`).test(month)) + 1;
  const inYear = (number: number | string): string =>
    `${number}-${String(named || month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const thisYear = Number(today.slice(0, 4));
  const dates = year
    ? [inYear(year.padStart(4, '20'))]
    : Array.from({ length: YEARS_AHEAD + 1 }, (_, ahead) => inYear(thisYear + ahead));
  return dates.find((date) => (year || date >= today) && dateSchema.safeParse(date).success);
}

function comingWeekday({ weekday = '', day, next }: Parts, today: string): string | undefined {
  return eachDate(addDays(today, next ? 1 : 0), addDays(today, day ? 92 : 7)).find(
    (date) =>
      weekdayOf(date) === WEEKDAYS[DAY_NAMES.indexOf(weekday)] &&
      (!day || Number(date.slice(8)) === Number(day)),
  );
}

function comingWeekEnd(_: Parts, today: string): string | undefined {
  return weekdayOf(today) === 'sunday' ? today : comingWeekday({ weekday: 'samedi' }, today);
}

const WAYS: [string, (parts: Parts, today: string) => string | undefined][] = [
  [
    `(?:${WEEKDAY} )?(?<day>\\d\\d?)(?:er)? (?<month>${MONTH_NAMES.join('|')})(?: (?<year>20\\d\\d))?`,
    calendarDate,
  ],
  // With a month of one digit it is a fraction: `mèches 1/2 tête`.
  [`(?:${WEEKDAY} )?(?<day>\\d\\d?)/(?<month>\\d\\d)(?:/(?<year>(?:20)?\\d\\d))?`, calendarDate],
  ['(?<day>\\d\\d?)/(?<month>\\d)/(?<year>(?:20)?\\d\\d)', calendarDate],
  ['aujourd\\s*hui', (_, today) => today],
  ['apres demain', (_, today) => addDays(today, 2)],
  ['demain', (_, today) => addDays(today, 1)],
  [`${WEEKDAY} (?<day>\\d\\d?)(?:er)?(?! (?:h|heures?|min)\\b)`, comingWeekday],
  [`${WEEKDAY}(?<next> prochain)?`, comingWeekday],
  ['week\\s*end', comingWeekEnd],
];
const PATTERNS = WAYS.map(
  ([source, dateOf]) =>
    [wordPattern(`(?:(?:pour|des) )?(?:(?:le|ce) )?${source}`), dateOf] as const,
);

/** The day that a flattened text names. One without a year is the next of its kind, or today. */
export function dayMention(flat: string, today: string): Mention | undefined {
  for (const [pattern, dateOf] of PATTERNS) {
    for (const match of flat.matchAll(pattern)) {
      const date = dateOf(match.groups ?? {}, today);
      if (date) return mentionOf(match, { date });
    }
  }
  return undefined;
}
