import type { NewReview, OwnReview, Page } from '@belle-heure/contracts';
import { ApiError, useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const OWN_REVIEWS = 'own-reviews';

/** What catalogue answers until it has heard of a booking that the client already sees completed. */
const LAGGING = ['booking_not_found', 'booking_not_completed'];

export function useOwnReviews(bookingIds: string[]): UseQueryResult<Page<OwnReview>> {
  const api = useApi();
  return useQuery({
    queryKey: [OWN_REVIEWS, bookingIds],
    queryFn: ({ signal }) =>
      api('GET /api/catalogue/reviews', { query: { bookingIds: bookingIds.join(',') }, signal }),
    enabled: bookingIds.length > 0,
  });
}

export function useCreateReview(): UseMutationResult<OwnReview, Error, NewReview> {
  const api = useApi();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('POST /api/catalogue/reviews', { body }),
    retry: (failures, error) =>
      failures < 8 && error instanceof ApiError && LAGGING.includes(error.code),
    retryDelay: (failures) => Math.min(500 * (failures + 1), 2000),
    // A rating shows on every public page, and a refusal may mean that a review exists already.
    onSettled: async () => {
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await queryClient.refetchQueries({ queryKey: [OWN_REVIEWS], type: 'active' });
    },
  });
}
