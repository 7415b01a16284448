import type { Property } from './components';
import type { Duration, Moment, Period, Rule } from './outline';

/** A value that cannot be read. It costs its event, and not the whole calendar. */
export class BadValue extends Error {}

const MAX_ZONE_NAME_LENGTH = 120;
const MAX_RULE_LENGTH = 2000;

/** Quoted in a parameter and escaped in a VTIMEZONE. What is left is safe to store and to show. */
export function zoneName(written: string): string {
  const name = written.slice(0, MAX_ZONE_NAME_LENGTH).replace(/["\\\p{Cc}\p{Cs}]/gu, '');
  return name.trim();
}

export function readMoment({ parameters, value }: Property): Moment {
  const parts = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d)(\d\d)(\d\d)?(Z)?)?$/i.exec(value.trim());
  if (!parts) throw new BadValue();
  const [, year, month, day, hour, minute = '00', second = '00', utc] = parts;
  const wall = Date.parse(`${year}-${month}-${day}T${hour ?? '00'}:${minute}:${second}Z`);
  const midnight = new Date(`${year}-${month}-${day}`);
  if (Number.isNaN(wall) || midnight.getUTCDate() !== Number(day)) throw new BadValue();
  if (hour === undefined || /;VALUE="?DATE"?(;|$)/i.test(parameters)) {
    return { wall: midnight.getTime(), date: true };
  }
  const zone = utc ? 'UTC' : zoneName(/;TZID=("[^"]*"|[^;]*)/i.exec(parameters)?.[1] ?? '');
  return zone ? { wall, zone } : { wall };
}

export function readDuration(value: string): Duration {
  const parts =
    /^\+?P(?=.)(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?)?$/i.exec(
      value,
    );
  if (!parts) throw new BadValue();
  const part = (index: number): number => Number(parts[index] ?? 0);
  return { days: part(1) * 7 + part(2), ms: (part(3) * 3600 + part(4) * 60 + part(5)) * 1000 };
}

const MAX_LISTED = 5000;

/** The values of RDATE, EXDATE or FREEBUSY lines. Each may give its own end or duration. */
export function readPeriods(properties: Property[] = []): Period[] {
  const listed = properties.flatMap(({ parameters, value }) =>
    value
      .split(',', MAX_LISTED + 1)
      .filter(Boolean)
      .map((item) => ({ parameters, item })),
  );
  if (listed.length > MAX_LISTED) throw new BadValue();
  return listed.map(({ parameters, item }) => {
    const [from = '', to] = item.split('/');
    const start = readMoment({ parameters, value: from });
    if (to === undefined) return { start };
    return /^\+?P/i.test(to)
      ? { start, duration: readDuration(to) }
      : { start, end: readMoment({ parameters, value: to }) };
  });
}

export function readRule({ value }: Property): Rule {
  if (value.length > MAX_RULE_LENGTH || !/^[\w=;,+\- ]*$/.test(value)) throw new BadValue();
  const parts = value.toUpperCase().replaceAll(' ', '').split(';').filter(Boolean);
  const until = parts.find((part) => part.startsWith('UNTIL='))?.slice('UNTIL='.length);
  const text = parts.filter((part) => !/^(UNTIL=|X-)/.test(part)).join(';');
  return until ? { text, until: readMoment({ parameters: '', value: until }) } : { text };
}

export function readOffset(value = ''): number {
  const [, sign, hours, minutes, seconds = 0] = /^([+-])(\d\d)(\d\d)(\d\d)?$/.exec(value) ?? [];
  if (!sign) throw new BadValue();
  return (
    (sign === '-' ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds))
  );
}
