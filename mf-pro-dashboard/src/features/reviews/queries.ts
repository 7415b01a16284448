import type { Report, Review, ReviewSort } from '@belle-heure/contracts';
import { useApi, type ApiResponse } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';

const REVIEWS = ['reviews'];

export function useReceivedReviews(query: {
  sort: ReviewSort | undefined;
  page: number;
}): UseQueryResult<ApiResponse<'GET /api/catalogue/pro/reviews'>> {
  const api = useApi();
  return useQuery({
    queryKey: [...REVIEWS, query],
    queryFn: ({ signal }) => api('GET /api/catalogue/pro/reviews', { query, signal }),
    staleTime: 0,
  });
}

function useReviewChange<Answer, Input>(
  mutationFn: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    onSuccess: () => client.invalidateQueries({ queryKey: REVIEWS }),
  });
}

export function useReply(id: string): UseMutationResult<Review, Error, string> {
  const api = useApi();
  return useReviewChange((text: string) =>
    api('PUT /api/catalogue/pro/reviews/:id/reply', { params: { id }, body: { text } }),
  );
}

export function useReport(id: string): UseMutationResult<Pick<Report, 'reason'>, Error, Report> {
  const api = useApi();
  return useReviewChange((body: Report) =>
    api('POST /api/catalogue/reviews/:id/reports', { params: { id }, body }),
  );
}
