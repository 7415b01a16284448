import type {
  ParcelLifecycles,
  ParcelMount,
  ParcelName,
  ParcelState,
  Registry,
  ShellApi,
} from '@belle-heure/contracts';
import { mountRootParcel } from 'single-spa';
import { loadExposed, MOUNT_TIMEOUT_MS } from './load-exposed';
import type { ReleaseWatch } from './release-watch';

/** Mounts a parcel from the remote that exposes it. Returns the function that unmounts it. */
export function mountParcel(
  { shell, registry, watch }: { shell: ShellApi; registry: Registry; watch: ReleaseWatch },
  name: ParcelName,
  { domElement, input, onState }: ParcelMount<object, object>,
): () => void {
  const remote = registry.remotes.find(({ parcels }) => parcels.includes(name));
  let active = true;
  let loaded = false;
  const settle = (state: ParcelState): void => {
    clearTimeout(timer);
    if (active) onState(state);
    const failure = loaded ? 'render-failed' : 'load-failed';
    if (remote) watch(remote, state === 'ready' ? 'loaded' : failure, false);
  };
  const timer = setTimeout(() => settle('failed'), MOUNT_TIMEOUT_MS);
  const onError = (error: unknown): void => {
    console.error(`The parcel ${name} failed.`, error);
    settle('failed');
  };

  async function start(): Promise<{ unmount: () => Promise<unknown> } | undefined> {
    if (!remote) throw new Error('No remote exposes it.');
    const { mount, unmount } = await loadExposed<ParcelLifecycles<object, object>>(
      `${remote.name}/parcels/${name}`,
    );
    loaded = true;
    if (!active) return undefined;
    let failed = false;
    const props = {
      shell,
      domElement: domElement as HTMLElement,
      input,
      onError(error: unknown) {
        failed = true;
        queueMicrotask(() => onError(error));
      },
    };
    const parcel = mountRootParcel<typeof props>(
      { name, bootstrap: () => Promise.resolve(), mount, unmount },
      props,
    );
    await parcel.mountPromise;
    if (!failed) settle('ready');
    return parcel;
  }

  const started = start().catch(onError);
  return () => {
    active = false;
    clearTimeout(timer);
    started.then((parcel) => parcel?.unmount()).catch(onError);
  };
}
