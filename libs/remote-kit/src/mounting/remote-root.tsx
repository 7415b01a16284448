import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { Suspense, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { PageBoundary } from '../pages/page-boundary';
import { PageShown } from '../pages/page-shown';
import { PageSkeleton } from '../pages/page-skeleton';
import { HostContext, type Host } from './host-context';

interface RemoteRootProps {
  host: Host;
  queryClient: QueryClient;
  ownsPath: (pathname: string) => boolean;
  children: ReactNode;
}

/** The tree around a remote's routes, the same on the server and in the browser. */
export function RemoteRoot({ host, queryClient, ownsPath, children }: RemoteRootProps): ReactNode {
  const { pathname, search } = useLocation();
  // A link to another remote moves this router too, just before the shell unmounts it.
  if (!ownsPath(pathname)) return null;
  return (
    <HostContext value={host}>
      <QueryClientProvider client={queryClient}>
        <PageBoundary
          address={pathname + search}
          onReset={() =>
            queryClient.removeQueries({ predicate: ({ state }) => state.status === 'error' })
          }
        >
          <Suspense fallback={<PageSkeleton />}>
            {children}
            <PageShown />
          </Suspense>
        </PageBoundary>
      </QueryClientProvider>
    </HostContext>
  );
}
