import type {
  DepositPolicy,
  OwnDepositPolicy,
  Page,
  ReceivedDeposit,
} from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useStripeAccount } from './use-stripe-account';

const POLICY = ['deposit-policy'];
const REFUNDS = ['deposit-refunds'];

/** Booking hears a moment after billing that the Stripe account is ready, or no longer is. */
export function useDepositPolicy(): UseQueryResult<OwnDepositPolicy> {
  const api = useApi();
  const status = useStripeAccount().data?.status;
  return useQuery({
    queryKey: POLICY,
    queryFn: ({ signal }) => api('GET /api/booking/pro/deposit-policy', { signal }),
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      data && status && data.applicable !== (status === 'ready') ? 2000 : false,
  });
}

export function useSaveDepositPolicy(): UseMutationResult<OwnDepositPolicy, Error, DepositPolicy> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('PUT /api/booking/pro/deposit-policy', { body }),
    onSuccess: (saved) => client.setQueryData(POLICY, saved),
  });
}

export function useOpenRefunds(page: number): UseQueryResult<Page<ReceivedDeposit>> {
  const api = useApi();
  return useQuery({
    queryKey: [...REFUNDS, page],
    queryFn: ({ signal }) =>
      api('GET /api/billing/pro/deposit-refunds', { query: { page }, signal }),
    staleTime: 0,
  });
}

export function useRefundByHand(id: string): UseMutationResult<ReceivedDeposit, Error, void> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => api('POST /api/billing/pro/deposit-refunds/:id/by-hand', { params: { id } }),
    onSettled: () => void client.invalidateQueries({ queryKey: REFUNDS }),
  });
}
