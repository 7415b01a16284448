import { RELEASE_REPORT_DAYS } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { ErrorState } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Spinner } from '../frame/spinner';
import { ListBar } from '../list/list-bar';
import styles from './releases.module.css';
import { RemoteCard } from './remote-card';
import { TokensCard } from './tokens-card';

const REFRESH_MS = 15_000;

export default function ReleasesPanel(): ReactElement {
  const api = useApi();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['releases'],
    queryFn: ({ signal }) =>
      Promise.all([
        api('GET /api/releases/admin/remotes', { signal }),
        api('GET /api/releases/admin/tokens', { signal }),
      ]),
    refetchInterval: REFRESH_MS,
    staleTime: 0,
  });
  const refresh = (): void => void refetch();
  const [remotes, tokens] = data ?? [];

  return (
    <div className={styles.stack}>
      <p className={styles.note}>
        Chaque équipe publie elle-même son module. Un échec est un visiteur chez qui une version ne
        s’est pas chargée ou pas affichée, sur les {RELEASE_REPORT_DAYS} derniers jours.
      </p>
      <ListBar
        count={remotes && plural(remotes.total, 'module')}
        refreshing={isFetching}
        onRefresh={refresh}
      />
      {error && (
        <ErrorState retrying={isFetching} onRetry={refresh}>
          {error.message}
        </ErrorState>
      )}
      {!error && !data && <Spinner />}
      {remotes?.items.map((remote) => (
        <RemoteCard key={remote.name} remote={remote} />
      ))}
      {tokens && <TokensCard tokens={tokens.items} />}
    </div>
  );
}
