import { SHELL_CONTRACT_VERSION, type Registry, type ShellApi } from '@belle-heure/contracts';
import { navigate } from './navigation/navigate';
import { mountParcel } from './remotes/mount-parcel';
import type { ReleaseWatch } from './remotes/release-watch';
import { createAuth, refreshSession } from './session/auth';
import { SessionKeeper } from './session/session-keeper';
import { browserTabs } from './session/tabs';

function createEvents(): Pick<ShellApi, 'emit' | 'on'> {
  // Unlike a list of callbacks, it keeps one remote's failing listener from stopping the others.
  const target = new EventTarget();
  return {
    emit: (name, detail) => void target.dispatchEvent(new CustomEvent(name, { detail })),
    on(name, listener) {
      const handle = (event: Event): void => listener((event as CustomEvent<never>).detail);
      target.addEventListener(name, handle);
      return () => target.removeEventListener(name, handle);
    },
  };
}

export function createShellApi(
  notify: ShellApi['notify'],
  registry: Registry,
  watch: ReleaseWatch,
): ShellApi {
  const events = createEvents();
  const keeper = new SessionKeeper({
    tabs: browserTabs,
    refresh: refreshSession,
    onChange: (session) => events.emit('session-changed', session),
  });
  keeper.start();

  const shell: ShellApi = {
    contractVersion: SHELL_CONTRACT_VERSION,
    getSession: () => keeper.session,
    getAccessToken: keeper.getAccessToken,
    renewAccessToken: keeper.renewAccessToken,
    auth: createAuth(keeper),
    navigate,
    notify,
    ...events,
    mountParcel: (name, mount) => mountParcel({ shell, registry, watch }, name, mount),
  };
  return Object.freeze(shell);
}
