import {
  PAGE_IDS,
  remoteFor,
  type PageData,
  type RemoteLifecycles,
  type ShellApi,
} from '@belle-heure/contracts';
import { registerApplication, start, triggerAppChange } from 'single-spa';
import type { Store } from '../create-store';
import { pageElement } from '../page-element';
import { admits } from './admits';
import { createContainers } from './containers';
import { guardedLifecycles } from './guarded-lifecycles';
import { loadExposed } from './load-exposed';
import type { OutletState } from './outlet';
import type { ReleaseWatch } from './release-watch';

/** Makes each remote of the registry a single-spa application, active on the paths it claims. */
export function startRemotes(
  page: PageData,
  shell: ShellApi,
  outlet: Store<OutletState>,
  watch: ReleaseWatch,
): void {
  const { remotes } = page.registry;
  const nextContainer = createContainers(pageElement(PAGE_IDS.outlet), page.serverRendered);

  for (const remote of remotes) {
    const ownsPath = (pathname: string): boolean => remoteFor(remotes, pathname) === remote;
    const load = (): Promise<RemoteLifecycles<HTMLElement>> => loadExposed(`${remote.name}/app`);
    registerApplication({
      name: remote.name,
      app: guardedLifecycles({
        load,
        nextContainer,
        outlet,
        onOutcome: (outcome, active) => watch(remote, outcome, active),
      }),
      activeWhen: ({ pathname }) => ownsPath(pathname) && admits(remote, shell.getSession()),
      customProps: { shell, ownsPath },
    });
  }
  shell.on('session-changed', () => {
    if (remoteFor(remotes, location.pathname)?.role) void triggerAppChange();
  });
  start();
}
