import { addDays } from './calendar';

export interface Holiday {
  date: string;
  name: string;
}

const NATIONAL = {
  '01-01': 'Jour de l’an',
  '05-01': 'Fête du Travail',
  '05-08': 'Victoire de 1945',
  '07-14': 'Fête nationale',
  '08-15': 'Assomption',
  '11-01': 'Toussaint',
  '11-11': 'Armistice de 1918',
  '12-25': 'Noël',
};

const ALSACE_MOSELLE = /^(57|67|68)/;

/** By the start of the postcode. Saint-Barthélemy and Saint-Martin share Guadeloupe's, so come first. */
const ABOLITION_DAYS = [
  ['97133', '10-09'],
  ['97150', '05-28'],
  ['971', '05-27'],
  ['972', '05-22'],
  ['973', '06-10'],
  ['974', '12-20'],
  ['976', '04-27'],
  ['977', '12-20'],
  ['978', '12-20'],
] as const;

/** The Gregorian computus, in Lichtenberg's form of Gauss's method. */
function easterSunday(year: number): string {
  const century = Math.floor(year / 100);
  const solarShift = Math.floor((3 * century + 3) / 4);
  const lunarShift = 15 + solarShift - Math.floor((8 * century + 13) / 25);
  const cycleYear = year % 19;
  const moonAge = (19 * cycleYear + lunarShift) % 30;
  const fullMoon = 21 + moonAge - Math.floor((moonAge + Math.floor(cycleYear / 11)) / 29);
  const firstSunday = 7 - ((year + Math.floor(year / 4) + 2 - solarShift) % 7);
  const dayOfMarch = fullMoon + 7 - ((fullMoon - firstSunday) % 7);
  return addDays(`${year}-03-01`, dayOfMarch - 1);
}

function holidaysOfYear(year: number, postcode: string): Holiday[] {
  const easter = easterSunday(year);
  const holidays = [
    ...Object.entries(NATIONAL).map(([day, name]) => ({ date: `${year}-${day}`, name })),
    { date: addDays(easter, 1), name: 'Lundi de Pâques' },
    { date: addDays(easter, 39), name: 'Ascension' },
    { date: addDays(easter, 50), name: 'Lundi de Pentecôte' },
  ];
  if (ALSACE_MOSELLE.test(postcode)) {
    holidays.push(
      { date: addDays(easter, -2), name: 'Vendredi saint' },
      { date: `${year}-12-26`, name: 'Saint-Étienne' },
    );
  }
  const [, abolition] = ABOLITION_DAYS.find(([start]) => postcode.startsWith(start)) ?? [];
  if (abolition) holidays.push({ date: `${year}-${abolition}`, name: 'Abolition de l’esclavage' });
  return holidays.sort((a, b) => a.date.localeCompare(b.date));
}

/** The public holidays of a postcode's department, in order, both dates included. */
export function holidaysBetween(from: string, to: string, postcode: string): Holiday[] {
  const first = Number(from.slice(0, 4));
  const years = Array.from({ length: Number(to.slice(0, 4)) - first + 1 }, (_, i) => first + i);
  return years
    .flatMap((year) => holidaysOfYear(year, postcode))
    .filter(({ date }) => from <= date && date <= to);
}
