import { Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './auth-page.module.css';

export function FormSkeleton(): ReactElement {
  return (
    <Loading>
      <Skeleton className={styles.skeleton} />
    </Loading>
  );
}
