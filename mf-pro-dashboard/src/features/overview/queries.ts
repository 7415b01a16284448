import type {
  Activity,
  ActivityPeriod,
  AgendaDays,
  Overview,
  Profile,
} from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { BOOKINGS } from '../bookings/queries';
import { retryUntilReady } from '../dashboard/queries';

/** Under the bookings' key, so that news of a booking refreshes them too. */
const OVERVIEW = [...BOOKINGS, 'overview'];
const FRESH = { staleTime: 0, retry: retryUntilReady };

export function useFigures(): UseQueryResult<Overview> {
  const api = useApi();
  return useQuery({
    queryKey: [...OVERVIEW, 'figures'],
    queryFn: ({ signal }) => api('GET /api/booking/pro/overview', { signal }),
    ...FRESH,
  });
}

export function useActivity(period: ActivityPeriod): UseQueryResult<Activity> {
  const api = useApi();
  return useQuery({
    queryKey: [...OVERVIEW, 'activity', period],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/overview/activity', { query: { period }, signal }),
    ...FRESH,
  });
}

export function useToday(): UseQueryResult<AgendaDays> {
  const api = useApi();
  return useQuery({
    queryKey: [...OVERVIEW, 'today'],
    queryFn: ({ signal }) => api('GET /api/booking/pro/agenda/days', { query: {}, signal }),
    refetchInterval: 60_000,
    ...FRESH,
  });
}

export function useProfile(): UseQueryResult<Profile> {
  const api = useApi();
  return useQuery({
    queryKey: ['profile'],
    queryFn: ({ signal }) => api('GET /api/identity/me', { signal }),
  });
}
