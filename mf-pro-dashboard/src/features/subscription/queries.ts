import type { BillingAccount } from '@belle-heure/contracts';
import { readAgain, useApi, useShell } from '@belle-heure/remote-kit';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { BILLING_ACCOUNT } from '../payments/queries';

const CHANGES = {
  cancel: { method: 'POST', done: 'Votre résiliation est enregistrée.' },
  keep: { method: 'DELETE', done: 'Votre abonnement continue.' },
} as const;

export function useCancellation(
  change: keyof typeof CHANGES,
): UseMutationResult<BillingAccount, Error, void> {
  const api = useApi();
  const { notify } = useShell();
  const client = useQueryClient();
  const { method, done } = CHANGES[change];
  return useMutation({
    mutationFn: () => api(`${method} /api/billing/pro/subscription/cancellation`),
    onSuccess: (account) => {
      client.setQueryData(BILLING_ACCOUNT, account);
      notify({ tone: 'success', message: done });
    },
    onError: () => {
      notify({ tone: 'error', message: 'Votre demande n’a pas abouti. Veuillez réessayer.' });
      void readAgain(client, BILLING_ACCOUNT);
    },
  });
}
