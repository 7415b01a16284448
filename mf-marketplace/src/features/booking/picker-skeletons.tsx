import { Loading, Skeleton, SkeletonGroup } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './picker-skeletons.module.css';

const cells = (count: number): ReactElement[] =>
  Array.from({ length: count }, (_, index) => <Skeleton key={index} />);

export function MonthSkeleton(): ReactElement {
  return (
    <SkeletonGroup className={styles.month}>
      <Skeleton shape="line" className={styles.title} />
      {cells(35)}
    </SkeletonGroup>
  );
}

export function TimesSkeleton(): ReactElement {
  return (
    <Loading label="Chargement des disponibilités…">
      <SkeletonGroup className={styles.times}>
        <Skeleton shape="line" className={styles.title} />
        {cells(12)}
      </SkeletonGroup>
    </Loading>
  );
}
