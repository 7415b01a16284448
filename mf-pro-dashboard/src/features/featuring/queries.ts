import type { Audience, Page, Placement, PlacementOffers } from '@belle-heure/contracts';
import { readAgain, useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { BILLING } from '../payments/queries';

/** Others take and leave places, and billing may not have heard of a new service yet. */
const OFFERS_EVERY_MS = 10_000;

export function useOffers(): UseQueryResult<PlacementOffers> {
  const api = useApi();
  return useQuery({
    queryKey: [...BILLING, 'placement-offers'],
    queryFn: ({ signal }) => api('GET /api/billing/pro/placement-offers', { signal }),
    staleTime: 0,
    refetchInterval: OFFERS_EVERY_MS,
  });
}

export function usePlacements(page: number): UseQueryResult<Page<Placement>> {
  const api = useApi();
  return useQuery({
    queryKey: [...BILLING, 'placements', page],
    queryFn: ({ signal }) => api('GET /api/billing/pro/placements', { query: { page }, signal }),
    staleTime: 0,
  });
}

export function useAudiences(): UseQueryResult<Page<Audience>> {
  const api = useApi();
  return useQuery({
    queryKey: ['placement-audiences'],
    queryFn: ({ signal }) => api('GET /api/catalogue/pro/placement-audiences', { signal }),
    staleTime: 0,
  });
}

export function useRelease(): UseMutationResult<unknown, Error, void> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => api('DELETE /api/billing/pro/placements/checkout'),
    onSettled: () => readAgain(client, BILLING),
  });
}
