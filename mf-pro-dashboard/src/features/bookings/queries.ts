import type { BookingStatus, Page, ProBooking } from '@belle-heure/contracts';
import { useApi, type ApiOptions } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

export const BOOKINGS = ['bookings'];
const REFRESH_MS = 30_000;

export type BookingsQuery = ApiOptions<'GET /api/booking/pro/bookings'>['query'];

/** News of a booking comes live, unless messaging is down: hence the reads on focus and at intervals. */
export function useProBookings(query: BookingsQuery): UseQueryResult<Page<ProBooking>> {
  const api = useApi();
  return useQuery({
    queryKey: [...BOOKINGS, query],
    queryFn: ({ signal }) => api('GET /api/booking/pro/bookings', { query, signal }),
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
}

export function usePendingCount(): number {
  return useProBookings({ status: 'pending', pageSize: 1 }).data?.total ?? 0;
}

export function useSetStatus({
  id,
  version,
}: ProBooking): UseMutationResult<ProBooking, Error, BookingStatus> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (status) =>
      api('PUT /api/booking/pro/bookings/:id/status', {
        params: { id },
        body: { status, expectedVersion: version },
      }),
    onSuccess: (changed) =>
      client.setQueriesData<Page<ProBooking>>(
        { queryKey: BOOKINGS },
        (page) =>
          page && { ...page, items: page.items.map((one) => (one.id === id ? changed : one)) },
      ),
    onSettled: () => void client.invalidateQueries({ queryKey: BOOKINGS }),
  });
}
