import { Alert, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { agendaAddressIn } from './agenda-address';
import { AgendaBoard } from './agenda-board';
import styles from './agenda.module.css';
import { useAgendaDays, useBookableServices } from './queries';

export function AgendaTab(): ReactElement {
  const [params] = useSearchParams();
  const address = agendaAddressIn(params);
  const days = useAgendaDays(address);
  // Read ahead, so that the form is ready when the phone rings.
  useBookableServices();

  if (!days.data && days.isError) {
    return (
      <ErrorState title="L’agenda n’a pas pu être chargé" onRetry={() => void days.refetch()}>
        {days.error.message}
      </ErrorState>
    );
  }
  if (!days.data) {
    return (
      <Loading className={styles.tab}>
        <Skeleton className={styles.toolbarPlaceholder} />
        <Skeleton className={styles.gridPlaceholder} />
      </Loading>
    );
  }
  return (
    <section aria-label="Agenda" className={styles.tab}>
      {days.isError && (
        <Alert tone="warning">
          L’agenda n’a pas pu être actualisé&nbsp;: il n’est peut-être plus à jour.
        </Alert>
      )}
      <AgendaBoard agenda={days.data} address={address} loading={days.isPlaceholderData} />
    </section>
  );
}
