import type { Page } from '@belle-heure/contracts';
import { Alert, ErrorState, Loading, Pagination, Skeleton } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import styles from './paged-list.module.css';

interface PagedListProps<Item> {
  label: string;
  query: UseQueryResult<Page<Item>>;
  hrefFor: (page: number) => string;
  errorTitle: string;
  empty: ReactNode;
  children: (item: Item) => ReactElement | null;
}

/** A tab's list in each of its states: loading, failed, empty, out of date and full. */
export function PagedList<Item>(props: PagedListProps<Item>): ReactNode {
  const { label, query, hrefFor, errorTitle, empty, children } = props;
  const { data } = query;

  if (!data && query.isError) {
    return (
      <ErrorState title={errorTitle} onRetry={() => void query.refetch()}>
        {query.error.message}
      </ErrorState>
    );
  }
  if (!data) {
    return (
      <Loading className={styles.list}>
        {[1, 2, 3].map((row) => (
          <Skeleton key={row} className={styles.placeholder} />
        ))}
      </Loading>
    );
  }
  if (data.items.length === 0 && data.page > 1) {
    const last = Math.min(Math.ceil(data.total / data.pageSize), data.page - 1);
    return <Navigate to={hrefFor(last)} replace />;
  }
  return (
    <div className={styles.list}>
      {query.isError && (
        <Alert tone="warning">
          Cette liste n’a pas pu être actualisée&nbsp;: elle n’est peut-être plus à jour.
        </Alert>
      )}
      {data.items.length === 0 ? (
        empty
      ) : (
        <ul aria-label={label} className={styles.list}>
          {data.items.map(children)}
        </ul>
      )}
      <Pagination page={data.page} pageSize={data.pageSize} total={data.total} hrefFor={hrefFor} />
    </div>
  );
}
