import type { ShellApi } from '@belle-heure/contracts';
import { hydrate, QueryClient, type DehydratedState, type Query } from '@tanstack/react-query';
import { isOutage } from './api-error';

const isPublic = (query: Query): boolean =>
  query.observers.some((observer) => observer.options.suspense);

/** Drops what the previous user could see. Public data on screen stays, so the page holds still. */
function forgetPersonalData(client: QueryClient): void {
  client.getMutationCache().clear();
  client.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  const personal = { predicate: (query: Query) => !isPublic(query) };
  for (const query of client.getQueryCache().findAll(personal)) query.reset();
  // By then React has removed the views that need a user, whose requests would only be refused.
  setTimeout(() => void client.refetchQueries({ ...personal, type: 'active' }));
}

/** A remote's cache. It outlives a mount, so that coming back from another remote is instant. */
export function createBrowserQueryClient(shell: ShellApi): QueryClient {
  const client = new QueryClient({
    defaultOptions: {
      // By default a request made offline waits in silence; an error with a retry says more.
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        staleTime: 30_000,
        retry: (failures, error) => failures < 1 && isOutage(error),
      },
      mutations: { networkMode: 'always' },
    },
  });

  let previous = shell.getSession();
  shell.on('session-changed', (session) => {
    const userId = session.status === 'signed-in' ? session.user.id : null;
    if (previous.status === 'signed-in' && previous.user.id !== userId) forgetPersonalData(client);
    previous = session;
  });
  return client;
}

/** The server's data is dated on arrival, since the two clocks need not agree. */
export function adoptServerData(client: QueryClient, data: unknown): void {
  const { queries } = data as DehydratedState;
  hydrate(client, {
    mutations: [],
    queries: queries.map((query) => ({
      ...query,
      state: { ...query.state, dataUpdatedAt: Date.now() },
    })),
  });
}
