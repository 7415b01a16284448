import type { Page, ProBooking } from '@belle-heure/contracts';
import { useApi, type ApiOptions, type ApiResponse } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

export const BOOKINGS = ['bookings'];
const LISTS = [...BOOKINGS, 'list'];
const REFRESH_MS = 30_000;

export type BookingsQuery = ApiOptions<'GET /api/booking/pro/bookings'>['query'];
export type StatusChange = ApiOptions<'PUT /api/booking/pro/bookings/:id/status'>['body'];

/** News of a booking comes live, unless messaging is down: hence the reads on focus and at intervals. */
export function useProBookings(
  query: BookingsQuery,
): UseQueryResult<ApiResponse<'GET /api/booking/pro/bookings'>> {
  const api = useApi();
  return useQuery({
    queryKey: [...LISTS, query],
    queryFn: ({ signal }) => api('GET /api/booking/pro/bookings', { query, signal }),
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
}

export function usePendingCount(): number {
  return useProBookings({ status: 'pending', pageSize: 1 }).data?.total ?? 0;
}

export function useSetStatus(id: string): UseMutationResult<ProBooking, Error, StatusChange> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('PUT /api/booking/pro/bookings/:id/status', { params: { id }, body }),
    onSuccess: (changed) =>
      client.setQueriesData<Page<ProBooking>>(
        { queryKey: LISTS },
        (page) =>
          page && { ...page, items: page.items.map((one) => (one.id === id ? changed : one)) },
      ),
    onSettled: () => void client.invalidateQueries({ queryKey: BOOKINGS }),
  });
}
