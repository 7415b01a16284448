import { ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import styles from './statistics.module.css';

interface ChartSlotProps<Data> {
  query: UseQueryResult<Data>;
  errorTitle: string;
  children: (data: Data) => ReactElement;
}

export function ChartSlot<Data>({
  query,
  errorTitle,
  children,
}: ChartSlotProps<Data>): ReactElement {
  if (query.isError) {
    return (
      <ErrorState
        title={errorTitle}
        headingLevel={3}
        retrying={query.isFetching}
        onRetry={() => void query.refetch()}
      >
        {query.error.message}
      </ErrorState>
    );
  }
  if (query.isSuccess) return children(query.data);
  return (
    <Loading>
      <Skeleton className={styles.placeholder} />
    </Loading>
  );
}
