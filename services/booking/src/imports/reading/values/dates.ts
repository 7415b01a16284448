import type { DateOrder } from '@belle-heure/contracts';
import { fromSerial, MAX_SERIAL } from './serial-dates';
import { parseTimeSpan } from './times';

/** A date as written, before any time zone applies. */
export interface WrittenDate {
  date: string;
  time: string | null;
  until: string | null;
  /** `Z` or `+02:00`. */
  offset: string | null;
}

export interface DateHabits {
  order: DateOrder;
  /** A year in two digits is the latest that is not after this one. */
  latestYear: number;
}

const MONTHS = [
  /^jan(v|vier|uary)?$/,
  /^fe(v|vr|vrier|b|bruary)$/,
  /^mar(s|ch)?$/,
  /^a(vr|pr)(il)?$/,
  /^ma[iy]$/,
  /^ju(in|ne?)$/,
  /^ju(il|ill|illet|ly?)$/,
  /^a(out?|ug|ugust)$/,
  /^sep(t|tembre|tember)?$/,
  /^oct(obre|ober)?$/,
  /^nov(embre|ember)?$/,
  /^dec(embre|ember)?$/,
];
const WEEKDAY =
  /^(le )?((lun|mer|jeu|ven|sam|dim|mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ?|mar(di)?\.?,? (?=\d+[/.-]|\d+(er)? [a-z]))?/;

const YEAR_FIRST = /^(?<y>\d{4})[/.-](?<m>\d{1,2})[/.-](?<d>\d{1,2})(?!\d)/;
const YEAR_LAST = /^(?<d>\d{1,2}) ?[/. -] ?(?<m>\d{1,2}) ?[/. -] ?(?<y>\d{4}|\d\d)(?![\d:h])/;
const FORMS = [
  YEAR_FIRST,
  YEAR_LAST,
  /^(?<d>\d{1,2})(?:er|st|nd|rd|th)?[ /.-]?(?<m>[a-z]{3,9})\.?,?[ /.-]?(?<y>\d{4}|\d\d)(?![\d:h])/,
  /^(?<m>[a-z]{3,9})\.? (?<d>\d{1,2})(?:st|nd|rd|th)?,? (?<y>\d{4})(?!\d)/,
  /^(?<y>(?:19|20)\d\d)(?<m>0[1-9]|1[0-2])(?<d>\d\d)(?!\d)/,
  /^(?<d>\d\d?)(?<m>\d\d)(?<y>(?:19|20)\d\d)$/,
];
const SERIAL = /^\d{5}([.,]\d+)?$/;
const OFFSET = /(?<=\d) ?(z|utc|gmt|\+\d\d(?::?\d\d)?|-\d{4}|(?<=t[\d:.]+)-\d\d:\d\d)$/;

function plain(text: string): string {
  const folded = text.slice(0, 100).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return folded.replace(/\s+/g, ' ').replace(WEEKDAY, '');
}

/** What `03/04/2027` and its like say of their order; null for a date written another way. */
export function orderShownBy(text: string): DateOrder | 'either' | null {
  const { d, m } = YEAR_LAST.exec(plain(text))?.groups ?? {};
  const [first, second] = [Number(d), Number(m)];
  if (!(first > 0 && second > 0) || first === second || (first > 12 && second > 12)) return null;
  return first > 12 ? 'day_first' : second > 12 ? 'month_first' : 'either';
}

function calendarDate(year: number, month: number, day: number): string | null {
  const exists = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  if (!exists || year < 1900 || year >= 2200) return null;
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

function withTime(date: string, rest: string): WrittenDate | null {
  const [written = '', zone] = OFFSET.exec(rest) ?? [];
  const clock = rest.slice(0, rest.length - written.length).replace(/^[\s,t-]*(at )?/, '');
  if (clock === '') return { date, time: null, until: null, offset: null };
  const span = parseTimeSpan(clock.replace(/^(\d{4})\d\d$/, '$1'));
  const digits = zone?.replace(':', '').padEnd(5, '0') ?? '';
  const offset = /^[+-]/.test(digits) ? `${digits.slice(0, 3)}:${digits.slice(3)}` : zone && 'Z';
  return span && { date, ...span, offset: offset ?? null };
}

/** A date in French or English, with or without its time, or as a spreadsheet's number; or null. */
export function parseDate(text: string, { order, latestYear }: DateHabits): WrittenDate | null {
  const typed = plain(text);
  if (SERIAL.test(typed)) {
    const serial = Number(typed.replace(',', '.'));
    if (serial > MAX_SERIAL) return null;
    const { date, time } = fromSerial(serial);
    return { date, time: Number.isInteger(serial) ? null : time, until: null, offset: null };
  }
  for (const form of FORMS) {
    const found = form.exec(typed);
    if (!found) continue;
    const parts = found.groups ?? {};
    const { y = '' } = parts;
    const swapped = form === YEAR_LAST && order === 'month_first';
    const [d = '', m = ''] = swapped ? [parts.m, parts.d] : [parts.d, parts.m];
    const month = Number(m) || MONTHS.findIndex((name) => name.test(m)) + 1;
    const year = y.length === 4 ? Number(y) : latestYear - ((latestYear - Number(y)) % 100);
    const date = calendarDate(year, month, Number(d));
    return date === null ? null : withTime(date, typed.slice(found[0].length));
  }
  return null;
}
