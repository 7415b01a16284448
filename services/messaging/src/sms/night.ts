import { DateTime } from 'luxon';

const NIGHT_FROM_HOUR = 21;
const MORNING_HOUR = 8;

/** When the night ends in a zone, or null by day. */
export function endOfNight(now: Date, zone: string): Date | null {
  const local = DateTime.fromJSDate(now, { zone });
  if (local.hour >= MORNING_HOUR && local.hour < NIGHT_FROM_HOUR) return null;
  const day = local.hour < MORNING_HOUR ? local : local.plus({ days: 1 });
  return day.set({ hour: MORNING_HOUR }).startOf('hour').toJSDate();
}
