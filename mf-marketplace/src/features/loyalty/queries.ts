import type { OwnLoyaltyCard, Page } from '@belle-heure/contracts';
import { useApi, type ApiResponse } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

// An establishment may add points at any moment, so neither answer is ever taken as fresh.

export function useOwnCards(page: number): UseQueryResult<Page<OwnLoyaltyCard>> {
  const api = useApi();
  return useQuery({
    queryKey: ['loyalty-cards', page],
    queryFn: ({ signal }) => api('GET /api/booking/loyalty-cards', { query: { page }, signal }),
    staleTime: 0,
  });
}

export function useOwnStatement(
  id: string,
): UseQueryResult<ApiResponse<'GET /api/booking/loyalty-cards/:id'>> {
  const api = useApi();
  return useQuery({
    queryKey: ['loyalty-statement', id],
    queryFn: ({ signal }) => api('GET /api/booking/loyalty-cards/:id', { params: { id }, signal }),
    staleTime: 0,
  });
}
