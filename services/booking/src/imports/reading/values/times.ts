import { parseWallTime } from '@belle-heure/locale';
import { fromSerial, MAX_SERIAL } from './serial-dates';

const DAY_FRACTION = /^(0|\d{5})?[.,]\d{3,}$|^0[.,](5|25|75)$/;
const LEADING_DATE = /^\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}[ t]/;

/** `HH:MM` from `10h`, `10:00:00`, `2:30 PM` or a fraction of a day; or null. */
export function parseTime(text: string): string | null {
  const typed = text.toLowerCase().replace(LEADING_DATE, '').trim();
  if (DAY_FRACTION.test(typed)) {
    const serial = Number(typed.replace(',', '.'));
    return serial > MAX_SERIAL ? null : fromSerial(serial).time;
  }
  if (typed === 'midi') return '12:00';
  const [, clock = '', half] = /^(?:[aà] |de )?(.*?) ?(?:([ap])\.? ?m\.?|mi?n)?$/.exec(typed) ?? [];
  // A spreadsheet drops the last zero of `10.30`.
  const time = parseWallTime(
    clock.replace(/(:\d\d):\d\d(\.\d+)?$/, '$1').replace(/^(\d{1,2}[.,][1-4])$/, '$10'),
  );
  if (time === null || time === '24:00') return null;
  const hours = Number(time.slice(0, 2));
  if (!half || hours > 12) return time;
  return `${String((hours % 12) + (half === 'p' ? 12 : 0)).padStart(2, '0')}${time.slice(2)}`;
}

export interface TimeSpan {
  time: string;
  until: string | null;
}

/** One time, or two as in `10h00 - 10h45`. */
export function parseTimeSpan(text: string): TimeSpan | null {
  const single = parseTime(text);
  if (single) return { time: single, until: null };
  const [time, until, ...more] = text.split(/\p{Pd}| [aà] | to /u).map(parseTime);
  return time && until && more.length === 0 ? { time, until } : null;
}
