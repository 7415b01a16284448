import {
  PAGE_IDS,
  remoteFor,
  type PageData,
  type RemoteLifecycles,
  type ShellApi,
} from '@belle-heure/contracts';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { registerApplication, start } from 'single-spa';
import type { Store } from '../create-store';
import { pageElement } from '../page-element';
import { createContainers } from './containers';
import { guardedLifecycles } from './guarded-lifecycles';
import type { OutletState } from './outlet';

async function load(name: string): Promise<RemoteLifecycles<HTMLElement>> {
  const lifecycles = await loadRemote<RemoteLifecycles<HTMLElement>>(`${name}/app`);
  if (!lifecycles) throw new Error(`${name} exposes no ./app.`);
  return lifecycles;
}

/** Makes each remote of the registry a single-spa application, active on the paths it claims. */
export function startRemotes(page: PageData, shell: ShellApi, outlet: Store<OutletState>): void {
  const { remotes } = page.registry;
  const nextContainer = createContainers(pageElement(PAGE_IDS.outlet), page.serverRendered);
  registerRemotes(
    remotes.map(({ name, manifest }) => ({ name, entry: new URL(manifest, location.href).href })),
  );

  for (const remote of remotes) {
    const ownsPath = (pathname: string): boolean => remoteFor(remotes, pathname) === remote;
    registerApplication({
      name: remote.name,
      app: guardedLifecycles({ load: () => load(remote.name), nextContainer, outlet }),
      activeWhen: ({ pathname }) => ownsPath(pathname),
      customProps: { shell, ownsPath },
    });
  }
  start();
}
