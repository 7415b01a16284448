import type { Offer, WaitingRequest } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { BOOKINGS_KEY } from '../my-bookings/queries';

/** Under the bookings' key, since a booking can end a request. */
export const WAITING_KEY = [BOOKINGS_KEY, 'waiting-list'];
export const offerKey = (token: string): string[] => ['offer', token];

const REFRESH_MS = 30_000;

export function useWaitingRequests(): UseQueryResult<WaitingRequest[]> {
  const api = useApi();
  return useQuery({
    queryKey: WAITING_KEY,
    queryFn: async ({ signal }) => (await api('GET /api/booking/waiting-list', { signal })).items,
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.length ? REFRESH_MS : false),
  });
}

export function useOffer(token: string): UseQueryResult<Offer> {
  const api = useApi();
  return useQuery({
    queryKey: offerKey(token),
    queryFn: ({ signal }) =>
      api('GET /api/booking/offer', { headers: { 'x-offer-token': token }, signal }),
    gcTime: 0,
    staleTime: 0,
    // Often enough to see it withdrawn, and once more as it lapses.
    refetchInterval: ({ state: { data } }) =>
      data?.state === 'open' && Math.min(REFRESH_MS, data.secondsLeft * 1000),
  });
}
