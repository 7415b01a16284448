import type { QuietPeriods } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

/** Read once each time that the form opens. */
export function useQuietPeriods(): UseQueryResult<QuietPeriods> {
  const api = useApi();
  return useQuery({
    queryKey: ['quiet-periods'],
    queryFn: ({ signal }) => api('GET /api/booking/pro/quiet-periods', { signal }),
    staleTime: Infinity,
    gcTime: 0,
  });
}

export function useSaveQuietPeriods(): UseMutationResult<QuietPeriods, Error, QuietPeriods> {
  const api = useApi();
  return useMutation({ mutationFn: (body) => api('PUT /api/booking/pro/quiet-periods', { body }) });
}
