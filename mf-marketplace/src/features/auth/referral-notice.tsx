import { isOutage, useApi } from '@belle-heure/remote-kit';
import { Alert } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';

export function ReferralNotice({ code }: { code: string }): ReactElement {
  const api = useApi();
  const { data, error } = useQuery({
    queryKey: ['referral-code', code],
    queryFn: ({ signal }) =>
      api('GET /api/billing/referral-codes/:code', { params: { code }, signal }),
    staleTime: Infinity,
  });
  if (data) {
    return (
      <Alert tone="success">
        <strong>{data.referrerName}</strong> vous parraine&nbsp;: votre premier mois d’abonnement
        professionnel est offert.
      </Alert>
    );
  }
  if (error && !isOutage(error)) {
    return (
      <Alert tone="warning">
        Ce code de parrainage n’existe pas. À la dernière étape, corrigez-le ou effacez-le.
      </Alert>
    );
  }
  return <Alert>Votre code de parrainage sera vérifié au moment du paiement.</Alert>;
}
