import type { ReviewPage, ReviewSort } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useSuspenseInfiniteQuery,
  type InfiniteData,
  type UseSuspenseInfiniteQueryResult,
} from '@tanstack/react-query';

const PAGE_SIZE = 5;

export interface ReviewFilters {
  sort: ReviewSort;
  service?: string;
}

export function useReviews(
  id: string,
  filters: ReviewFilters,
): UseSuspenseInfiniteQueryResult<InfiniteData<ReviewPage>> {
  const api = useApi();
  return useSuspenseInfiniteQuery({
    queryKey: ['reviews', id, filters],
    queryFn: ({ pageParam: page }) =>
      api('GET /api/catalogue/establishments/:id/reviews', {
        params: { id },
        query: { ...filters, page, pageSize: PAGE_SIZE },
      }),
    initialPageParam: 1,
    getNextPageParam: ({ page, total }) => (page * PAGE_SIZE < total ? page + 1 : undefined),
  });
}
