import type { OwnEstablishment } from '@belle-heure/contracts';
import { ApiError, isOutage, useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export const ESTABLISHMENT = ['establishment'];

/** Just after a sign-up, a service may not have heard of the establishment yet. */
export function retryUntilReady(failures: number, error: Error): boolean {
  return error instanceof ApiError && error.code === 'establishment_not_ready'
    ? failures < 8
    : failures < 1 && isOutage(error);
}

/** With `awaitListing`, it is read again until catalogue has heard of the subscription. */
export function useOwnEstablishment(awaitListing = false): UseQueryResult<OwnEstablishment> {
  const api = useApi();
  return useQuery({
    queryKey: ESTABLISHMENT,
    queryFn: ({ signal }) => api('GET /api/catalogue/pro/establishment', { signal }),
    retry: retryUntilReady,
    refetchInterval: ({ state }) =>
      awaitListing && state.data?.listed === false && !state.data.suspended && 2000,
  });
}
