import { Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './picker-skeletons.module.css';

const cells = (count: number): ReactElement[] =>
  Array.from({ length: count }, (_, index) => <Skeleton key={index} />);

export function MonthSkeleton(): ReactElement {
  return (
    <div className={styles.month}>
      <Skeleton shape="line" className={styles.title} />
      {cells(35)}
    </div>
  );
}

export function TimesSkeleton(): ReactElement {
  return (
    <Loading label="Chargement des disponibilités…">
      <div className={styles.times}>
        <Skeleton shape="line" className={styles.title} />
        {cells(12)}
      </div>
    </Loading>
  );
}
