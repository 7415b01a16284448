import type { BillingAccount } from '@belle-heure/contracts';
import { readAgain, useApi } from '@belle-heure/remote-kit';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { retryUntilReady } from '../dashboard/queries';
import { BILLING } from './queries';

export type PaymentReturn =
  | { status: 'none' | 'cancelled' | 'checking' }
  | { status: 'failed'; retry: () => void }
  /** Stripe has been asked, and the `BILLING` queries are fresh. It does not mean paid. */
  | { status: 'checked'; account: BillingAccount };

/** For a tab that Stripe's page returns to. Anyone can type `payment=success`, so it only prompts a check. */
export function usePaymentReturn(): PaymentReturn {
  const api = useApi();
  const client = useQueryClient();
  const [params, setParams] = useSearchParams();
  const [claim] = useState(params.get('payment'));
  const returned = claim === 'success' || claim === 'cancelled';
  const check = useQuery({
    queryKey: ['payment-return'],
    queryFn: async () => {
      const account = await api('POST /api/billing/pro/checkouts/confirm');
      await readAgain(client, BILLING);
      return account;
    },
    enabled: returned,
    retry: retryUntilReady,
    staleTime: Infinity,
    gcTime: 0,
  });

  // Until Stripe has answered, a reload asks again. Afterwards it must not repeat the news.
  const spent = params.has('payment') && (claim !== 'success' || check.isSuccess);
  useEffect(() => {
    if (!spent) return;
    const rest = new URLSearchParams(params);
    rest.delete('payment');
    setParams(rest, { replace: true });
  }, [spent, params, setParams]);

  if (claim !== 'success') return { status: returned ? 'cancelled' : 'none' };
  if (check.data) return { status: 'checked', account: check.data };
  if (check.isError && !check.isFetching) {
    return { status: 'failed', retry: () => void check.refetch() };
  }
  return { status: 'checking' };
}
