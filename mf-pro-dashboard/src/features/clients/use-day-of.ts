import { formatDate } from '@belle-heure/locale';
import { useOwnEstablishment } from '../dashboard/queries';

/** Writes an instant as `3 avril 2027`, in the establishment's zone. */
export function useDayOf(): (instant: string) => string {
  const timeZone = useOwnEstablishment().data?.timeZone;
  return (instant) => formatDate(instant, timeZone);
}
