import { addDays, wallTimeIn } from '@belle-heure/locale';
import { DateTime } from 'luxon';
import { MINUTE_MS } from './ranges';

const MAX_REMEMBERED = 50_000;
/** By date, zone and time. Joining the three into one key would cost more than the look-ups. */
const instants = new Map<string, Map<string, Map<string, number>>>();
let instantCount = 0;
const spelled = new Map<number, string>();
const dates = new Map<string, string>();

function recall<Key>(memory: Map<Key, string>, key: Key, compute: () => string): string {
  let value = memory.get(key);
  if (value === undefined) {
    if (memory.size >= MAX_REMEMBERED) memory.clear();
    memory.set(key, (value = compute()));
  }
  return value;
}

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
  const known = instants.get(date)?.get(zone)?.get(time);
  if (known !== undefined) return known;
  instantCount = (instantCount + 1) % MAX_REMEMBERED;
  if (instantCount === 0) instants.clear();
  const instant = convert(date, time, zone);
  const zones = instants.get(date) ?? new Map<string, Map<string, number>>();
  const times = zones.get(zone) ?? new Map<string, number>();
  instants.set(date, zones.set(zone, times.set(time, instant)));
  return instant;
}

/** An instant as JSON has it. Every salon's slots start at the same few, so they are remembered. */
export function isoOf(instant: number): string {
  return recall(spelled, instant, () => new Date(instant).toISOString());
}

/** A zone's date at an instant. No zone's midnight falls inside a minute. */
export function dateAt(instant: number, zone: string): string {
  return recall(
    dates,
    `${zone} ${Math.floor(instant / MINUTE_MS)}`,
    () => wallTimeIn(instant, zone).date,
  );
}
