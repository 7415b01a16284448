import { Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './map.module.css';

export function MapSkeleton(): ReactElement {
  return (
    <Loading label="Chargement de la carte…">
      <Skeleton className={styles.frame} />
    </Loading>
  );
}
