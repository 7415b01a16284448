import { addDays } from '@belle-heure/locale';
import { DateTime } from 'luxon';

const MAX_REMEMBERED = 50_000;
const remembered = new Map<string, number>();

function convert(date: string, time: string, zone: string): number {
  if (time === '24:00') return convert(addDays(date, 1), '00:00', zone);
  const readings = DateTime.fromISO(`${date}T${time}`, { zone }).getPossibleOffsets();
  return Math.min(...readings.map((reading) => reading.toMillis()));
}

/**
 * The instant at which a zone's clocks show a time. A time that happens twice is its first; one
 * that the spring change skips comes an hour later. Answers are remembered, since zone look-ups
 * would otherwise be most of the cost of listing slots.
 */
export function instantAt(date: string, time: string, zone: string): number {
  const key = `${zone} ${date} ${time}`;
  let instant = remembered.get(key);
  if (instant === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(key, (instant = convert(date, time, zone)));
  }
  return instant;
}
