import type { MemberCalendars } from '@belle-heure/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { usePlanningQuery } from '../planning/queries';

/** Among the planning's queries, since a change to either may change the other. */
export function useCalendars(): UseQueryResult<{ timeZone: string; members: MemberCalendars[] }> {
  return usePlanningQuery('calendars', (api, signal) =>
    api('GET /api/booking/pro/calendars', { signal }),
  );
}
