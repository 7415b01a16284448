import { DateTime } from 'luxon';
import { instantAt } from '../../../availability/wall-time';

const DAY_MS = 86_400_000;

/** The instants at which a zone's clocks show a time: none in spring's lost hour, two in autumn's. */
export function instantsAt(date: string, time: string, zone: string): number[] {
  const midnight = instantAt(date, '00:00', zone);
  if (instantAt(date, '24:00', zone) - midnight === DAY_MS) {
    return [midnight + Date.parse(`1970-01-01T${time}Z`)];
  }
  return DateTime.fromISO(`${date}T${time}`, { zone })
    .getPossibleOffsets()
    .filter((reading) => reading.toFormat('HH:mm') === time)
    .map((reading) => reading.toMillis())
    .sort((a, b) => a - b);
}
