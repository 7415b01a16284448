import { remoteFor } from '@belle-heure/contracts';
import { ErrorPage, NotFoundPage, PageShown, PageSkeleton } from '@belle-heure/remote-kit';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useStore } from '../create-store';
import { useFrame } from './frame-context';

/** What stands in for a remote's page: when none claims the path, while it loads, when it fails. */
export function PageNotice(): ReactNode {
  const { site, outlet } = useFrame();
  const state = useStore(outlet);
  const claimed = remoteFor(site.registry.remotes, useLocation().pathname) !== undefined;

  if (claimed && state !== 'failed') return state === 'loading' && <PageSkeleton />;
  return (
    <>
      {claimed ? (
        <ErrorPage
          title="Cette page est momentanément indisponible"
          detail="Elle n’a pas pu être chargée. Vérifiez votre connexion, puis réessayez dans un instant."
          // A request that hangs cannot be withdrawn, and a reload also reads the registry afresh.
          onRetry={() => location.reload()}
        />
      ) : (
        <NotFoundPage />
      )}
      <PageShown />
    </>
  );
}
