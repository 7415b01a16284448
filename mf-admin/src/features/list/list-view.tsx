import { MAX_COUNTED_ROWS, type AdminPage } from '@belle-heure/contracts';
import { DownloadButton, useApi } from '@belle-heure/remote-kit';
import { ButtonLink, EmptyState, ErrorState, Pagination } from '@belle-heure/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Spinner } from '../frame/spinner';
import { countOf } from './count-of';
import { ListBar } from './list-bar';
import { ListFilters } from './list-filters';
import type { ItemOf, ListRoute, ListShape } from './list-shape';
import { ListTable } from './list-table';
import styles from './list.module.css';
import { useListAddress } from './use-list-address';

/** The query comes from the address, so it is the server that checks it against the contract. */
type ListApi = <Answer>(
  route: string,
  options: { query: object; signal?: AbortSignal },
) => Promise<Answer>;

interface ListViewProps<Route extends ListRoute> {
  list: ListShape<Route>;
  /** More buttons, beside refresh and export. */
  children?: ReactNode;
}

export function ListView<Route extends ListRoute>(props: ListViewProps<Route>): ReactElement {
  const {
    route,
    exportAs,
    noun,
    emptyTitle,
    columns,
    defaultSort,
    filters = [],
    Detail,
  } = props.list;
  const api = useApi() as ListApi;
  const sorts = columns.flatMap(({ sort }) => sort ?? []);
  const address = useListAddress([defaultSort, ...sorts], filters);
  const { query, page, openId, hrefWith, closeDetail } = address;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [route, query, page],
    queryFn: ({ signal }) =>
      api<AdminPage<ItemOf<Route>>>(route, { query: { ...query, page }, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const opened = data?.items.find(({ id }) => id === openId);

  function content(): ReactElement {
    if (error) {
      return (
        <ErrorState retrying={isFetching} onRetry={() => void refetch()}>
          {error.message}
        </ErrorState>
      );
    }
    if (!data) return <Spinner />;
    if (data.items.length === 0) {
      const back = <ButtonLink to={hrefWith({ page: undefined })}>Première page</ButtonLink>;
      return <EmptyState icon={SearchX} title={emptyTitle} action={page > 1 && back} />;
    }
    return (
      <>
        <ListTable label={noun[1]} columns={columns} items={data.items} address={address} />
        <Pagination
          {...data}
          total={Math.min(data.total, MAX_COUNTED_ROWS)}
          hrefFor={(number) => hrefWith({ page: String(number) })}
        />
      </>
    );
  }

  return (
    <div className={styles.list}>
      <ListFilters filters={filters} address={address} />
      <ListBar
        count={data && !error && countOf(data, noun)}
        refreshing={isFetching}
        onRefresh={() => void refetch()}
      >
        {exportAs && (
          <DownloadButton
            label="Exporter"
            fileName={`${exportAs}.csv`}
            read={() => api<Uint8Array>(`${route}/export`, { query })}
          />
        )}
        {props.children}
      </ListBar>
      {content()}
      {opened && <Detail key={opened.id} item={opened} onClose={closeDetail} />}
    </div>
  );
}
