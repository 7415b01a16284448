import type { PayoutAccountView } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { retryUntilReady } from '../dashboard/queries';
import { BILLING } from '../payments/queries';

const STRIPE_ACCOUNT = [...BILLING, 'payout-account'];

export function useStripeAccount(): UseQueryResult<PayoutAccountView> {
  const api = useApi();
  return useQuery({
    queryKey: STRIPE_ACCOUNT,
    queryFn: ({ signal }) => api('GET /api/billing/pro/payout-account', { signal }),
    retry: retryUntilReady,
  });
}

/** Has Stripe asked: on the return from its page, and on `refetch`. The address proves nothing. */
export function useStripeCheck(): { check: UseQueryResult; linkExpired: boolean } {
  const api = useApi();
  const client = useQueryClient();
  const [params, setParams] = useSearchParams();
  const [claim] = useState(params.get('stripe'));
  const check = useQuery({
    queryKey: ['payout-account-check'],
    queryFn: async () => {
      const account = await api('POST /api/billing/pro/payout-account/check');
      await client.cancelQueries({ queryKey: STRIPE_ACCOUNT });
      client.setQueryData(STRIPE_ACCOUNT, account);
      return account;
    },
    enabled: claim !== null,
    retry: false,
    staleTime: Infinity,
    gcTime: 0,
  });

  const spent = params.has('stripe') && check.isSuccess;
  useEffect(() => {
    if (!spent) return;
    const rest = new URLSearchParams(params);
    rest.delete('stripe');
    setParams(rest, { replace: true });
  }, [spent, params, setParams]);

  return { check, linkExpired: claim === 'expired' };
}
