import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, ErrorState, Loading, PageHeader, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { PreferencesForm } from './preferences-form';
import styles from './preferences.module.css';
import { usePreferences } from './queries';

export default function PreferencesPage(): ReactElement {
  usePageMeta({ title: 'Mes notifications', noIndex: true });
  const { data, isError, refetch } = usePreferences();
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader
        title="Mes notifications"
        description="Choisissez ce que Belle Heure vous envoie."
      />
      {data ? (
        <PreferencesForm saved={data} />
      ) : isError ? (
        <ErrorState title="Impossible de charger vos préférences" onRetry={() => void refetch()} />
      ) : (
        <Loading className={styles.form}>
          <Skeleton className={styles.longPlaceholder} />
          <Skeleton className={styles.shortPlaceholder} />
        </Loading>
      )}
    </Container>
  );
}
