import type { Page } from '@belle-heure/contracts';
import { ErrorState, Loading, Pagination } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { atPage } from './addresses';

interface PagedListProps<Item> {
  query: UseQueryResult<Page<Item>>;
  /** Of the first page. */
  address: string;
  failure: string;
  skeleton: ReactNode;
  empty: ReactNode;
  children: (page: Page<Item>) => ReactNode;
}

/** The four states of a personal list. A page past the end leads to the last one. */
export function PagedList<Item>(props: PagedListProps<Item>): ReactNode {
  const { query, address, failure, skeleton, empty, children } = props;
  const { data, isError, refetch } = query;
  if (!data && isError) return <ErrorState title={failure} onRetry={() => void refetch()} />;
  if (!data) return <Loading>{skeleton}</Loading>;

  const { items, ...paging } = data;
  if (items.length === 0 && paging.page > 1) {
    const last = Math.min(Math.ceil(paging.total / paging.pageSize), paging.page - 1);
    return <Navigate to={atPage(address, last)} replace />;
  }
  if (items.length === 0) return empty;
  return (
    <>
      {children(data)}
      <Pagination {...paging} hrefFor={(page) => atPage(address, page)} />
    </>
  );
}
