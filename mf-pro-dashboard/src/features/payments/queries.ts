import type { BillingAccount } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { retryUntilReady } from '../dashboard/queries';

/** Every query whose key starts with this is read again after a return from Stripe. */
export const BILLING = ['billing'];
export const BILLING_ACCOUNT = [...BILLING, 'account'];

export function useBillingAccount(enabled = true): UseQueryResult<BillingAccount> {
  const api = useApi();
  return useQuery({
    queryKey: BILLING_ACCOUNT,
    queryFn: ({ signal }) => api('GET /api/billing/pro/subscription', { signal }),
    retry: retryUntilReady,
    enabled,
  });
}
