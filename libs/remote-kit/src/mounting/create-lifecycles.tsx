import type { RemoteLifecycles } from '@belle-heure/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { startTransition, type ComponentType } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { ApiError } from '../api/api-error';
import { createApi } from '../api/create-api';
import { adoptServerData, createBrowserQueryClient } from '../api/query-client';
import { signedTransport } from '../api/signed-transport';
import { RemoteRoot } from './remote-root';

/** The single-spa lifecycles of a remote that shows these routes. */
export function createLifecycles(AppRoutes: ComponentType): RemoteLifecycles<HTMLElement> {
  const roots = new WeakMap<HTMLElement, Root>();
  let queryClient: QueryClient | undefined;

  return {
    mount({ name, shell, domElement, ownsPath, serverRendered, onError }) {
      queryClient ??= createBrowserQueryClient(shell);
      const host = { shell, api: createApi(signedTransport(shell)) };
      const app = (
        <BrowserRouter>
          <RemoteRoot host={host} queryClient={queryClient} ownsPath={ownsPath}>
            <AppRoutes />
          </RemoteRoot>
        </BrowserRouter>
      );
      const report = (error: unknown): void => {
        console.error(error);
        if (!(error instanceof ApiError)) onError(error);
      };
      const onErrors = { onCaughtError: report, onUncaughtError: report };
      if (serverRendered) {
        adoptServerData(queryClient, serverRendered.data);
        // As a transition, hydration yields to the browser instead of blocking it in one long task.
        startTransition(() => void roots.set(domElement, hydrateRoot(domElement, app, onErrors)));
      } else {
        const root = createRoot(domElement, { ...onErrors, identifierPrefix: name });
        roots.set(domElement, root);
        root.render(app);
      }
      return Promise.resolve();
    },

    unmount({ domElement }) {
      roots.get(domElement)?.unmount();
      // Whatever is changed in another remote must show on coming back to this one.
      void queryClient?.invalidateQueries({ refetchType: 'none' });
      return Promise.resolve();
    },
  };
}
