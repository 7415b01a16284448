import type { Page, Referral, ReferralSummary } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useReferralSummary(): UseQueryResult<ReferralSummary> {
  const api = useApi();
  return useQuery({
    queryKey: ['referrals', 'summary'],
    queryFn: ({ signal }) => api('GET /api/billing/pro/referrals/summary', { signal }),
    staleTime: 0,
  });
}

export function useReferrals(page: number): UseQueryResult<Page<Referral>> {
  const api = useApi();
  return useQuery({
    queryKey: ['referrals', 'list', page],
    queryFn: ({ signal }) => api('GET /api/billing/pro/referrals', { query: { page }, signal }),
    staleTime: 0,
  });
}
