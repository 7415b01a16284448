import { ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './loaded.module.css';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  errorTitle: string;
  headingLevel?: 2 | 3;
  size?: 'short' | 'tall';
  children: (data: Data) => ReactNode;
}

/** A part of a screen that loads, and fails, by itself. */
export function Loaded<Data>(props: LoadedProps<Data>): ReactNode {
  const { query, errorTitle, headingLevel = 3, size = 'short', children } = props;
  if (query.data !== undefined) return children(query.data);
  if (query.isError) {
    return (
      <ErrorState
        title={errorTitle}
        headingLevel={headingLevel}
        onRetry={() => void query.refetch()}
      >
        {query.error.message}
      </ErrorState>
    );
  }
  return (
    <Loading>
      <Skeleton className={styles[size]} />
    </Loading>
  );
}
