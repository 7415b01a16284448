import { remoteFor, type SiteSettings } from '@belle-heure/contracts';
import * as runtime from '@module-federation/runtime-core';
import { nextTask } from '../next-task';
import { verifyIntegrity } from './integrity';
import { sharedLibraries } from './shared-libraries';

export const MOUNT_TIMEOUT_MS = 10_000;

let federation: runtime.ModuleFederation | undefined;

/** The document already names this remote's files. A second link to its sheet would restyle it all. */
function skipPreloads(name: string | undefined): runtime.ModuleFederationRuntimePlugin {
  return {
    name: 'skip-preloads',
    beforePreloadRemote({ preloadOps }) {
      if (preloadOps[0]?.nameOrAlias === name) preloadOps.length = 0;
    },
  };
}

/** A remote's loader trusts a link that is in the document. Without it, it tries again, and can fail. */
function dropFailedSheets(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[data-href][integrity]')) {
    try {
      if (link.sheet?.cssRules.length) continue;
    } catch {
      // The rules of a sheet that failed cannot always be read.
    }
    link.remove();
  }
}

/** Tells Module Federation where the remotes are, and what they get. Nothing is downloaded yet. */
export function declareRemotes({ registry: { remotes }, overridePort }: SiteSettings): void {
  const first = overridePort ? undefined : remoteFor(remotes, location.pathname);
  dropFailedSheets();
  // Where a remote built with `externalRuntime` looks for it.
  Reflect.set(globalThis, '_FEDERATION_RUNTIME_CORE', runtime);
  federation = new runtime.ModuleFederation({
    name: 'shell',
    remotes: remotes.map(({ name, manifest }) => ({
      name,
      entry: new URL(manifest, location.href).href,
    })),
    shared: sharedLibraries(),
    // The default strategy would load every remote to compare versions of the libraries.
    shareStrategy: 'loaded-first',
    plugins: [skipPreloads(first?.role ? undefined : first?.name), verifyIntegrity(remotes)],
  });
}

/** `id` is a remote's name, then the path that it exposes: `mf-marketplace/app`. */
export async function loadExposed<Exposed>(id: string): Promise<Exposed> {
  const run = await federation?.loadRemote<() => Exposed>(id, {
    loadFactory: false,
    from: 'runtime',
  });
  if (!run) throw new Error(`${id} is not exposed.`);
  // Reading its last file, running its modules and mounting it are a task each.
  await nextTask();
  const exposed = run();
  await nextTask();
  return exposed;
}
