import type { WaitingRequest } from '@belle-heure/contracts';
import { Alert, Button } from '@belle-heure/ui';
import { useId, useState, type ReactElement } from 'react';
import { useWaitingRequests } from './queries';
import { RequestCard } from './request-card';
import styles from './waiting-list.module.css';
import { WithdrawDialog } from './withdraw-dialog';

/** The days that a client waits for. Most wait for none, so it takes no room until it has one. */
export function MyRequests({ className }: { className?: string }): ReactElement | null {
  const { data: requests, isError, refetch } = useWaitingRequests();
  const [leaving, setLeaving] = useState<WaitingRequest>();
  const titleId = useId();
  if (!requests && isError) {
    return (
      <div className={className}>
        <Alert>
          Vos listes d’attente n’ont pas pu être chargées.{' '}
          <Button variant="ghost" size="sm" onClick={() => void refetch()}>
            Recharger
          </Button>
        </Alert>
      </div>
    );
  }
  if (!requests?.length) return null;
  return (
    <section aria-labelledby={titleId} className={className}>
      <h2 id={titleId} className={styles.title}>
        Liste d’attente
      </h2>
      <ul className={styles.list}>
        {requests.map((request) => (
          <RequestCard key={request.id} request={request} onWithdraw={() => setLeaving(request)} />
        ))}
      </ul>
      {leaving && <WithdrawDialog request={leaving} onClose={() => setLeaving(undefined)} />}
    </section>
  );
}
