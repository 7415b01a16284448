import type { ParcelLifecycles } from '@belle-heure/contracts';
import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { createApi } from '../api/create-api';
import { signedTransport } from '../api/signed-transport';
import { HostContext } from '../mounting/host-context';

/** The single-spa lifecycles of a parcel. It has the shell and the API, but no router or cache. */
export function createParcel<Input extends object>(
  Component: ComponentType<Input>,
): ParcelLifecycles<HTMLElement, Input> {
  const roots = new WeakMap<HTMLElement, Root>();
  return {
    mount({ shell, domElement, input, onError }) {
      const root = createRoot(domElement, { onUncaughtError: onError });
      roots.set(domElement, root);
      const host = { shell, api: createApi(signedTransport(shell)) };
      flushSync(() =>
        root.render(
          <HostContext value={host}>
            <Component {...input} />
          </HostContext>,
        ),
      );
      return Promise.resolve();
    },
    unmount({ domElement }) {
      roots.get(domElement)?.unmount();
      return Promise.resolve();
    },
  };
}
