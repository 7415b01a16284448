import {
  MAX_PAGE_SIZE,
  type AgendaDays,
  type ClientSummary,
  type OwnService,
} from '@belle-heure/contracts';
import { readAgain, useApi, useShell, type ApiResponse } from '@belle-heure/remote-kit';
import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { BOOKINGS } from '../bookings/queries';
import type { AgendaAddress } from './agenda-address';

export type BookingDetail = ApiResponse<'GET /api/booking/pro/bookings/:id'>;

/** In case live news is down. It is also what advances the line of the present moment. */
const LIVE = { staleTime: 0, refetchInterval: 30_000 };
const SUGGESTED_CLIENTS = 5;

// Their keys are under BOOKINGS, which the dashboard reads again at each news of a booking.
export function useAgendaDays({ date, view }: AgendaAddress): UseQueryResult<AgendaDays> {
  const api = useApi();
  const client = useQueryClient();
  const { on } = useShell();
  useEffect(() => on('agenda-changed', () => void readAgain(client, BOOKINGS)), [client, on]);
  const query = { date, span: view ?? 'day' } as const;
  return useQuery({
    ...LIVE,
    queryKey: [...BOOKINGS, 'agenda', query],
    queryFn: ({ signal }) => api('GET /api/booking/pro/agenda/days', { query, signal }),
    placeholderData: keepPreviousData,
  });
}

export function useBookingDetail(id: string): UseQueryResult<BookingDetail> {
  const api = useApi();
  return useQuery({
    ...LIVE,
    queryKey: [...BOOKINGS, 'detail', id],
    queryFn: ({ signal }) => api('GET /api/booking/pro/bookings/:id', { params: { id }, signal }),
    gcTime: 0,
  });
}

/** All that the desk can book, drafts included, by title. */
export function useBookableServices(): UseQueryResult<OwnService[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['services', 'list', 'bookable'],
    async queryFn({ signal }) {
      const services: OwnService[] = [];
      for (let page = 1, total = 1; (page - 1) * MAX_PAGE_SIZE < total; page += 1) {
        const query = { page, pageSize: MAX_PAGE_SIZE };
        const found = await api('GET /api/catalogue/pro/services', { query, signal });
        services.push(...found.items.filter(({ status }) => status !== 'archived'));
        total = found.total;
      }
      return services.sort((a, b) => a.title.localeCompare(b.title, 'fr'));
    },
  });
}

export function useClientMatches(typed: string): UseQueryResult<ClientSummary[]> {
  const api = useApi();
  const query = { search: typed.trim(), pageSize: SUGGESTED_CLIENTS };
  return useQuery({
    queryKey: [...BOOKINGS, 'clients', query],
    queryFn: async ({ signal }) =>
      query.search.length < 2
        ? []
        : (await api('GET /api/booking/pro/clients', { query, signal })).items,
    staleTime: 0,
    placeholderData: keepPreviousData,
  });
}

export function useAwaitedClient(id = ''): ClientSummary | undefined {
  const api = useApi();
  return useQuery({
    queryKey: [...BOOKINGS, 'client', id],
    queryFn: ({ signal }) => api('GET /api/booking/pro/clients/:id', { params: { id }, signal }),
    enabled: id !== '',
  }).data;
}
