import { Container, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './page-skeleton.module.css';

export function PageSkeleton(): ReactElement {
  return (
    <Container>
      <Loading className={styles.page}>
        <Skeleton className={styles.heading} />
        <Skeleton className={styles.block} />
        <Skeleton className={styles.block} />
      </Loading>
    </Container>
  );
}
