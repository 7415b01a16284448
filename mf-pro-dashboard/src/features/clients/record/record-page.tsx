import { ApiError } from '@belle-heure/remote-kit';
import { Alert, EmptyState, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { Contact } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsOwner } from '../../dashboard/use-is-owner';
import { RecordCard } from '../../loyalty/record-card';
import { BackLink } from '../back-link';
import { LookAlikes } from '../duplicates/look-alikes';
import { useClient } from '../queries';
import { ChoicesSection } from './choices-section';
import { ContactSection } from './contact-section';
import { HistorySection } from './history-section';
import { NotesSection } from './notes-section';
import { RecordHeader } from './record-header';
import styles from './record.module.css';

function RecordContent({ id }: { id: string }): ReactElement {
  const { data: client, error, refetch } = useClient(id);
  const isOwner = useIsOwner();

  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    return (
      <EmptyState icon={Contact} title="Fiche introuvable">
        Elle a peut-être été fusionnée avec une autre&nbsp;: recherchez ce client dans le fichier.
      </EmptyState>
    );
  }
  if (!client && error) {
    return (
      <ErrorState title="Cette fiche n’a pas pu être chargée" onRetry={() => void refetch()}>
        {error.message}
      </ErrorState>
    );
  }
  if (!client) {
    return (
      <Loading>
        <Skeleton className={styles.placeholder} />
      </Loading>
    );
  }
  return (
    <>
      {error && <Alert tone="warning">Cette fiche n’a pas pu être actualisée.</Alert>}
      <RecordHeader client={client} />
      <div className={styles.columns}>
        <div className={styles.stack}>
          <ContactSection client={client} />
          <NotesSection id={id} />
          <HistorySection id={id} />
        </div>
        <div className={styles.stack}>
          <RecordCard id={id} />
          <ChoicesSection client={client} />
          {isOwner && <LookAlikes client={client} />}
        </div>
      </div>
    </>
  );
}

export function RecordPage({ id }: { id: string }): ReactElement {
  return (
    <>
      <BackLink />
      <section className={styles.page}>
        <RecordContent id={id} />
      </section>
    </>
  );
}
