import type { DepositTerms } from '@belle-heure/contracts';
import { ApiError, useApi, useSession } from '@belle-heure/remote-kit';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

export interface AskedDeposit {
  /** What is on screen, to send as `expectedDeposit`: the server asks again if it is wrong. */
  terms: DepositTerms | null;
  /** By the server's clock, once known. */
  now: string | undefined;
  /** Shows the terms that a `deposit_changed` refusal carries. */
  learnFrom: (error: unknown) => void;
}

export function useDepositTerms(providerId: string, priceCents: number): AskedDeposit {
  const api = useApi();
  const { status } = useSession();
  const [learnt, setLearnt] = useState<{ priceCents: number; terms: DepositTerms | null }>();
  const { data } = useQuery({
    queryKey: ['deposit-terms', providerId, priceCents],
    queryFn: ({ signal }) =>
      api('GET /api/booking/establishments/:id/deposit', {
        params: { id: providerId },
        query: { priceCents },
        signal,
      }),
    enabled: status === 'signed-in',
    // Terms must not change under the reader's eyes without a word.
    staleTime: Infinity,
    gcTime: 0,
  });

  function learnFrom(error: unknown): void {
    if (!(error instanceof ApiError) || error.code !== 'deposit_changed') return;
    setLearnt({ priceCents, terms: error.problem.terms as DepositTerms | null });
  }

  const terms = learnt?.priceCents === priceCents ? learnt.terms : (data?.terms ?? null);
  return { terms, now: data?.now, learnFrom };
}
