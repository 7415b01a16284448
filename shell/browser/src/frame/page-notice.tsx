import { isEnvCheck, remoteFor } from '@belle-heure/contracts';
import {
  ErrorPage,
  NotFoundPage,
  PageShown,
  PageSkeleton,
  useSession,
} from '@belle-heure/remote-kit';
import { lazy, Suspense, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useStore } from '../create-store';
import { admits } from '../remotes/admits';
import { useFrame } from './frame-context';

function Unavailable(): ReactElement {
  return (
    <>
      <ErrorPage
        title="Cette page est momentanément indisponible"
        detail="Elle n’a pas pu être chargée. Vérifiez votre connexion, puis réessayez dans un instant."
        // A request that hangs cannot be withdrawn, and a reload also reads the registry afresh.
        onRetry={() => location.reload()}
      />
      <PageShown />
    </>
  );
}

/** A page of the shell's own, which no other page pays for. */
function onDemand(load: () => Promise<ComponentType>): ReactElement {
  const Page = lazy(async () => ({ default: await load().catch(() => Unavailable) }));
  return (
    <Suspense fallback={<PageSkeleton />}>
      <Page />
    </Suspense>
  );
}

const ENV_CHECK = onDemand(async () => (await import('../env-check/env-check-page')).EnvCheckPage);
const RESERVED = onDemand(async () => (await import('./reserved-page')).ReservedPage);

/** What stands in for a remote's page: when none claims the path, while it loads, when it fails. */
export function PageNotice(): ReactNode {
  const { site, outlet } = useFrame();
  const state = useStore(outlet);
  const session = useSession();
  const { pathname } = useLocation();
  const remote = remoteFor(site.registry.remotes, pathname);

  if (!remote) {
    if (isEnvCheck(pathname)) return ENV_CHECK;
    return (
      <>
        <NotFoundPage />
        <PageShown />
      </>
    );
  }
  if (!admits(remote, session)) return session.status === 'loading' ? <PageSkeleton /> : RESERVED;
  if (state === 'failed') return <Unavailable />;
  return state === 'loading' && <PageSkeleton />;
}
