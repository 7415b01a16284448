import type { OwnEstablishment } from '@belle-heure/contracts';
import { ApiError, isOutage, useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useOwnEstablishment(): UseQueryResult<OwnEstablishment> {
  const api = useApi();
  return useQuery({
    queryKey: ['establishment'],
    queryFn: ({ signal }) => api('GET /api/catalogue/pro/establishment', { signal }),
    // Just after a sign-up, catalogue may not have heard of the establishment yet.
    retry: (failures, error) =>
      error instanceof ApiError && error.code === 'establishment_not_ready'
        ? failures < 8
        : failures < 1 && isOutage(error),
  });
}
