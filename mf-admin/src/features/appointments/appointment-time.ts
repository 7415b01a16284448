import { ADMIN_TIME_ZONE, type AdminAppointment } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';

/** In the establishment's time, which is the one that its client knows. */
export function startOf({ startsAt, timeZone }: AdminAppointment): string {
  const start = formatDateTime(startsAt, timeZone, 'dated');
  return timeZone === ADMIN_TIME_ZONE ? start : `${start} (heure locale)`;
}
