import type { Page, ProWaitingRequest } from '@belle-heure/contracts';
import { readAgain, useApi, useShell } from '@belle-heure/remote-kit';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { BOOKINGS } from '../bookings/queries';

/** Under the bookings' key, so that it is read again whenever one of them changes. */
export const WAITING_LIST = [...BOOKINGS, 'waiting-list'];

export function useWaitingList(page: number): UseQueryResult<Page<ProWaitingRequest>> {
  const api = useApi();
  const client = useQueryClient();
  const { on } = useShell();
  useEffect(() => on('agenda-changed', () => void readAgain(client, WAITING_LIST)), [client, on]);
  return useQuery({
    queryKey: [...WAITING_LIST, page],
    queryFn: ({ signal }) => api('GET /api/booking/pro/waiting-list', { query: { page }, signal }),
    staleTime: 0,
  });
}
