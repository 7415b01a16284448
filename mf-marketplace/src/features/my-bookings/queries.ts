import type { ClientBooking, Page } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

export const BOOKINGS_KEY = 'bookings';

export type Period = 'upcoming' | 'past';

export function useBookings(period: Period, page: number): UseQueryResult<Page<ClientBooking>> {
  const api = useApi();
  return useQuery({
    queryKey: [BOOKINGS_KEY, period, page],
    queryFn: ({ signal }) => api('GET /api/booking/bookings', { query: { period, page }, signal }),
    // The establishment may answer at any moment.
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ status }) => status === 'pending') ? 30_000 : false,
  });
}

export function useBookingChange<Input = void>(
  change: (input: Input) => Promise<ClientBooking>,
): UseMutationResult<ClientBooking, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: change,
    // A refusal, too, means that the list is out of date.
    onSettled: () => void queryClient.invalidateQueries({ queryKey: [BOOKINGS_KEY] }),
  });
}
