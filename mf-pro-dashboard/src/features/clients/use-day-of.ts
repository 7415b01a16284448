import { formatDay, wallTimeIn } from '@belle-heure/locale';
import { useOwnEstablishment } from '../dashboard/queries';

/** Writes an instant as `3 avril 2027`, in the establishment's zone. */
export function useDayOf(): (instant: string) => string {
  const timeZone = useOwnEstablishment().data?.timeZone ?? 'Europe/Paris';
  return (instant) => formatDay(wallTimeIn(instant, timeZone).date, 'dated');
}
