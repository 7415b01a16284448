import { useApi } from '@belle-heure/remote-kit';
import { Alert } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { actionLabel } from '../audit/action-label';
import { momentOf } from '../list/paris-time';
import styles from './payments.module.css';

/** The latest marks and refunds, with their reasons. */
export function PaymentHistory({ id }: { id: string }): ReactElement | null {
  const api = useApi();
  const { data, error } = useQuery({
    queryKey: ['payment-history', id],
    queryFn: () => api('GET /api/billing/admin/audit', { query: { targetId: id } }),
    staleTime: 0,
  });
  if (error) return <Alert tone="warning">L’historique est indisponible. {error.message}</Alert>;
  if (!data?.total) return null;
  return (
    <section className={styles.history}>
      <h3>Historique</h3>
      <ol>
        {data.items.map((entry) => (
          <li key={entry.id}>
            <strong>{actionLabel(entry)}</strong>
            <p>{entry.reason}</p>
            <small>
              {entry.adminName}, le {momentOf(entry.at)}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
