import type { LoyaltyCard, LoyaltyProgramme, LoyaltyStatement, Page } from '@belle-heure/contracts';
import { useApi, type ApiOptions } from '@belle-heure/remote-kit';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { CLIENTS } from '../clients/queries';

export function useProgramme(): UseQueryResult<LoyaltyProgramme> {
  const api = useApi();
  return useQuery({
    queryKey: [...CLIENTS, 'programme'],
    queryFn: ({ signal }) => api('GET /api/booking/pro/loyalty-programme', { signal }),
  });
}

export function useCards(
  query: ApiOptions<'GET /api/booking/pro/loyalty-cards'>['query'],
): UseQueryResult<Page<LoyaltyCard>> {
  const api = useApi();
  return useQuery({
    queryKey: [...CLIENTS, 'cards', query],
    queryFn: ({ signal }) => api('GET /api/booking/pro/loyalty-cards', { query, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useStatement(id: string): UseQueryResult<LoyaltyStatement> {
  const api = useApi();
  return useQuery({
    queryKey: [...CLIENTS, id, 'card'],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/loyalty-cards/:id', { params: { id }, signal }),
    staleTime: 0,
  });
}
