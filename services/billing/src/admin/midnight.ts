import { ADMIN_TIME_ZONE } from '@belle-heure/contracts';
import { DateTime } from 'luxon';

/** When a day of the console's filters begins, or one so many days later. */
export const midnight = (day: string, days = 0): Date =>
  DateTime.fromISO(day, { zone: ADMIN_TIME_ZONE }).plus({ days }).toJSDate();
