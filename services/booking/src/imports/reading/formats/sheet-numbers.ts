import { fromSerial, MAX_SERIAL } from '../values/serial-dates';

/** A sheet keeps dates and times as numbers: only a cell's format tells which it is. */
export type NumberKind = 'number' | 'date' | 'clock' | 'percent';

const DAYS_FROM_1900_TO_1904 = 1462;

export function numberKindOf(id: number, code?: string): NumberKind {
  if (code === undefined) {
    if ((id >= 14 && id <= 17) || id === 22) return 'date';
    if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'clock';
    return id === 9 || id === 10 ? 'percent' : 'number';
  }
  const signs = code
    .slice(0, 255)
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi, '');
  if (/[dy]|mmm/i.test(signs)) return 'date';
  if (/[hms]/i.test(signs)) return 'clock';
  return signs.includes('%') ? 'percent' : 'number';
}

/** A number cell, spelt in a way that can be read in only one. */
export function numberText(stored: string, kind: NumberKind, from1904: boolean): string {
  const value = Number(stored);
  if (stored.trim() === '' || !Number.isFinite(value)) return stored.trim();
  if (kind === 'percent') return `${Number((value * 100).toPrecision(12))} %`;
  if (kind === 'number' || value < 0 || value > MAX_SERIAL) {
    // With three decimals, `1.234` could be taken for a thousand and more.
    return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  }
  const { date, time } = fromSerial(value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0));
  if (value < 1) return time;
  if (kind === 'clock' && value < 2) return `${Number(time.slice(0, 2)) + 24}${time.slice(2)}`;
  return Number.isInteger(value) ? date : `${date} ${time}`;
}
