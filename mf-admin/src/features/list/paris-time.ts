import { ADMIN_TIME_ZONE } from '@belle-heure/contracts';
import { formatDateTime, formatDay, wallTimeIn } from '@belle-heure/locale';

/** `3 avril 2027` */
export function dayOf(instant: string): string {
  return formatDay(wallTimeIn(instant, ADMIN_TIME_ZONE).date, 'dated');
}

/** `3 avril 2027 à 9 h 30` */
export function momentOf(instant: string): string {
  return formatDateTime(instant, ADMIN_TIME_ZONE, 'dated');
}
