import type { ClientBooking, DepositPayment } from '@belle-heure/contracts';
import { ApiError, useApi } from '@belle-heure/remote-kit';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { BOOKINGS_KEY } from '../my-bookings/queries';

const SOON_MS = 1000;
const NOW_AND_THEN_MS = 10_000;

export interface DepositReturn {
  booking: UseQueryResult<ClientBooking>;
  /** Null while billing has not heard of the deposit. */
  payment: UseQueryResult<DepositPayment | null>;
}

/** Billing asks Stripe, and booking follows a moment later. The address proves nothing. */
export function useDepositReturn(id: string, givenUp: boolean): DepositReturn {
  const api = useApi();
  const client = useQueryClient();
  const params = { id };
  const payment = useQuery({
    queryKey: ['deposit', id, givenUp],
    queryFn: () =>
      api(`POST /api/billing/deposits/:id/${givenUp ? 'abandon' : 'check'}`, { params }).catch(
        (error: unknown) => {
          if (error instanceof ApiError && error.status === 404) return null;
          throw error;
        },
      ),
    gcTime: 0,
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      data && data.status !== 'open' ? false : NOW_AND_THEN_MS,
  });
  const settled = payment.data && payment.data.status !== 'open';
  const booking = useQuery({
    queryKey: ['deposit', id, 'booking'],
    queryFn: ({ signal }) => api('GET /api/booking/bookings/:id', { params, signal }),
    gcTime: 0,
    staleTime: 0,
    refetchInterval: ({ state: { data, dataUpdateCount } }) =>
      data?.deposit?.outcome === 'awaited' &&
      (settled && dataUpdateCount < 30 ? SOON_MS : NOW_AND_THEN_MS),
  });
  const outcome = booking.data?.deposit?.outcome;
  useEffect(() => client.removeQueries({ queryKey: [BOOKINGS_KEY] }), [client, outcome]);
  return { booking, payment };
}
