import { DEFAULT_TIME_ZONE } from '@belle-heure/locale';
import { DateTime } from 'luxon';

/** The instant of a wall time in the demo's cities. */
export function localTime(date: string, time: string): string {
  return DateTime.fromISO(`${date}T${time}`, { zone: DEFAULT_TIME_ZONE }).toJSDate().toISOString();
}
