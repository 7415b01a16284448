import { useApi, type Api } from '@belle-heure/remote-kit';
import { Alert, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Effects } from '../actions/effects';
import styles from './deletion.module.css';
import { counted, IMPACT_PARTS } from './impact-lines';

async function readImpact(api: Api, id: string): Promise<{ lines: string[]; missing: string[] }> {
  const params = { id };
  const { establishment } = await api('GET /api/identity/admin/accounts/:id/deletion-impact', {
    params,
  });
  const target = { params, query: { providerId: establishment?.id } };
  const parts = await Promise.all(
    IMPACT_PARTS.map(({ lines }) => lines(api, target).catch(() => null)),
  );
  const closing = establishment
    ? [
        `${establishment.name} est retiré du site, avec ses photos`,
        ...counted(establishment.staffAccounts, 'accès d’équipe retiré(s)'),
      ]
    : [];
  return {
    lines: [...closing, ...parts.flatMap((lines) => lines ?? [])],
    missing: IMPACT_PARTS.filter((_, index) => !parts[index]).map(({ subject }) => subject),
  };
}

export function DeletionImpact({ accountId }: { accountId: string }): ReactElement {
  const api = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['deletion-impact', accountId],
    queryFn: () => readImpact(api, accountId),
    gcTime: 0,
    // Not read again with the console's data, by which time the account is gone.
    staleTime: 'static',
  });
  if (error) return <ErrorState headingLevel={3} onRetry={() => void refetch()} />;
  if (!data)
    return (
      <Loading>
        <Skeleton className={styles.waiting} />
      </Loading>
    );
  return (
    <>
      <p>Le compte est effacé pour de bon, et son titulaire en est prévenu par email.</p>
      {data.lines.length > 0 && <Effects of={data.lines} />}
      {data.missing.length > 0 && (
        <Alert tone="warning">
          Impossible de compter {data.missing.join(', ')} pour le moment. La suppression s’y
          appliquera tout de même.
        </Alert>
      )}
    </>
  );
}
