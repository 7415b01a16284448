import type { AuditEntry } from '@belle-heure/contracts';
import { Alert, ButtonLink, EmptyState, ErrorState } from '@belle-heure/ui';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Spinner } from '../frame/spinner';
import { countOf } from '../list/count-of';
import { ListBar } from '../list/list-bar';
import { ListFilters } from '../list/list-filters';
import type { Column } from '../list/list-shape';
import { ListTable } from '../list/list-table';
import listStyles from '../list/list.module.css';
import { momentOf } from '../list/paris-time';
import { useListAddress } from '../list/use-list-address';
import { actionLabel } from './action-label';
import { AuditDetail } from './audit-detail';
import styles from './audit.module.css';
import { useAuditLog } from './use-audit-log';

const COLUMNS: Column<AuditEntry>[] = [
  { heading: 'Action', cell: actionLabel },
  { heading: 'Objet', cell: ({ subject }) => subject },
  { heading: 'Motif', cell: ({ reason }) => <p className={styles.reason}>{reason || '—'}</p> },
  { heading: 'Par', cell: ({ adminName }) => adminName },
  { heading: 'Date', cell: ({ at }) => momentOf(at) },
];

export default function AuditPanel(): ReactElement {
  const address = useListAddress(['at'], []);
  const { query, openId, hrefWith, closeDetail } = address;
  const cursor = useSearchParams()[0].get('page');
  const { data, error, isFetching, refetch } = useAuditLog(query.search, cursor);
  const log = error ? undefined : data;
  const opened = log?.items.find(({ id }) => id === openId);
  const refresh = (): void => void refetch();
  const older = ['action plus ancienne', 'actions plus anciennes'] as const;

  return (
    <div className={listStyles.list}>
      <ListFilters filters={[]} address={address} />
      <ListBar
        count={log && countOf(log, cursor ? older : ['action', 'actions'])}
        refreshing={isFetching}
        onRefresh={refresh}
      />
      {error && (
        <ErrorState retrying={isFetching} onRetry={refresh}>
          {error.message}
        </ErrorState>
      )}
      {!error && !log && <Spinner />}
      {log && log.missing.length > 0 && (
        <Alert tone="warning">
          Le journal est incomplet&nbsp;: il y manque les actions sur {log.missing.join(', ')}.
          Actualisez dans un instant.
        </Alert>
      )}
      {log?.total === 0 && log.missing.length === 0 && (
        <EmptyState icon={ScrollText} title="Aucune action trouvée" />
      )}
      {log && log.total > 0 && (
        <ListTable label="actions" columns={COLUMNS} items={log.items} address={address} />
      )}
      {(cursor ?? log?.next) && (
        <nav aria-label="Pagination" className={styles.pages}>
          {cursor && (
            <ButtonLink variant="secondary" size="sm" to={hrefWith({ page: undefined })}>
              Les plus récentes
            </ButtonLink>
          )}
          {log?.next && (
            <ButtonLink variant="secondary" size="sm" to={hrefWith({ page: log.next })}>
              Plus anciennes
            </ButtonLink>
          )}
        </nav>
      )}
      {opened && <AuditDetail item={opened} onClose={closeDetail} />}
    </div>
  );
}
