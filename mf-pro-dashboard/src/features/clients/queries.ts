import type {
  ClientNote,
  ClientRecord,
  ClientSummary,
  DuplicatePair,
  Page,
  ProBooking,
} from '@belle-heure/contracts';
import { useApi, type ApiOptions } from '@belle-heure/remote-kit';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { BOOKINGS } from '../bookings/queries';

/** Under the bookings' key, since any change to a booking may change a record or a card. */
export const CLIENTS = [...BOOKINGS, 'clients'];

export function useClients(
  query: ApiOptions<'GET /api/booking/pro/clients'>['query'],
): UseQueryResult<Page<ClientSummary>> {
  const api = useApi();
  return useQuery({
    queryKey: [...CLIENTS, 'list', query],
    queryFn: ({ signal }) => api('GET /api/booking/pro/clients', { query, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useClient(id: string): UseQueryResult<ClientRecord> {
  const api = useApi();
  return useQuery({
    queryKey: [...CLIENTS, id],
    queryFn: ({ signal }) => api('GET /api/booking/pro/clients/:id', { params: { id }, signal }),
    staleTime: 0,
  });
}

export function useHistory(id: string, page: number): UseQueryResult<Page<ProBooking>> {
  const api = useApi();
  const request = { params: { id }, query: { page } };
  return useQuery({
    queryKey: [...CLIENTS, id, 'history', page],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/clients/:id/bookings', { ...request, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useNotes(id: string, page: number): UseQueryResult<Page<ClientNote>> {
  const api = useApi();
  const request = { params: { id }, query: { page } };
  return useQuery({
    queryKey: [...CLIENTS, id, 'notes', page],
    queryFn: ({ signal }) => api('GET /api/booking/pro/clients/:id/notes', { ...request, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useDuplicates(
  query: ApiOptions<'GET /api/booking/pro/client-duplicates'>['query'],
): UseQueryResult<Page<DuplicatePair>> {
  const api = useApi();
  return useQuery({
    queryKey: [...CLIENTS, 'duplicates', query],
    queryFn: ({ signal }) => api('GET /api/booking/pro/client-duplicates', { query, signal }),
  });
}
