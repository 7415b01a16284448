import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, ErrorState, Loading, PageHeader, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { SECTIONS } from './sections';
import styles from './security-page.module.css';
import { useAuthUser } from './use-auth-user';

const TITLE = 'Connexion et sécurité';

export default function SecurityPage(): ReactElement {
  usePageMeta({ title: TITLE, noIndex: true });
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader title={TITLE} description="Vos identifiants, vos appareils et vos données." />
      <Sections />
    </Container>
  );
}

function Sections(): ReactElement {
  const { data: user, isError, isFetching, refetch } = useAuthUser();
  if (!user && isError) {
    return (
      <ErrorState
        title="Impossible de charger votre compte"
        retrying={isFetching}
        onRetry={() => void refetch()}
      />
    );
  }
  if (!user) {
    return (
      <Loading className={styles.sections}>
        {Object.keys(SECTIONS).map((name) => (
          <Skeleton key={name} className={styles.skeleton} />
        ))}
      </Loading>
    );
  }
  return (
    <div className={styles.sections}>
      {Object.entries(SECTIONS).map(([name, Section]) => (
        <Section key={name} user={user} />
      ))}
    </div>
  );
}
