import { ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import styles from './planning.module.css';

interface NotLoadedProps {
  queries: UseQueryResult[];
  errorTitle: string;
}

/** What stands in for a view until each of its queries has data. */
export function NotLoaded({ queries, errorTitle }: NotLoadedProps): ReactElement {
  const failed = queries.filter(({ data, isError }) => isError && !data);
  if (failed.length === 0) {
    return (
      <Loading>
        <Skeleton className={styles.placeholder} />
      </Loading>
    );
  }
  return (
    <ErrorState
      title={errorTitle}
      headingLevel={3}
      onRetry={() => failed.forEach(({ refetch }) => void refetch())}
    >
      {failed[0]?.error?.message}
    </ErrorState>
  );
}
