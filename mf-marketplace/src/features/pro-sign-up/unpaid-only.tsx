import { useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, ErrorState } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { AuthPlace } from '../auth/auth-address';
import { FormSkeleton } from '../auth/form-skeleton';
import { PAYMENT_CANCELLED } from '../auth/payment-wording';
import { forgetDraft } from './draft';

interface UnpaidOnlyProps extends Pick<AuthPlace, 'payment' | 'next'> {
  children: ReactNode;
}

/** Sends on an owner who has subscribed. The address proves nothing: only billing's word counts. */
export function UnpaidOnly({ payment, next, children }: UnpaidOnlyProps): ReactElement {
  const api = useApi();
  const { navigate, notify } = useShell();
  const { data, isError, isFetching, refetch } = useQuery({
    queryKey: ['sign-up-payment'],
    async queryFn({ signal }) {
      try {
        return await api('POST /api/billing/pro/checkouts/confirm', { signal });
      } catch (error) {
        // Stripe may have told billing before it went down.
        const known = await api('GET /api/billing/pro/subscription', { signal });
        if (known.standing === 'none' && payment === 'success') throw error;
        return known;
      }
    },
    gcTime: 0,
  });

  const subscribed = data !== undefined && data.standing !== 'none';
  const justPaid = payment === 'success' && data?.standing === 'good';
  useEffect(() => {
    if (!subscribed) return;
    forgetDraft();
    if (justPaid)
      notify({ tone: 'success', message: 'Bienvenue\u00a0! Votre abonnement est actif.' });
    navigate(next ?? '/pro/dashboard', { replace: true });
  }, [subscribed, justPaid, next, navigate, notify]);

  if (isError && !data && payment === 'success') {
    return (
      <ErrorState
        title="Votre paiement n’a pas pu être vérifié"
        retrying={isFetching}
        onRetry={() => void refetch()}
      >
        Si vous avez payé, ne recommencez pas&nbsp;: votre abonnement s’activera de lui-même.
      </ErrorState>
    );
  }
  if (subscribed || (!data && !isError)) return <FormSkeleton />;
  return (
    <>
      {payment && (
        <Alert tone="error">
          {payment === 'cancelled'
            ? PAYMENT_CANCELLED
            : 'Veuillez effectuer le paiement avant de finaliser votre inscription.'}
        </Alert>
      )}
      {children}
    </>
  );
}
