import type { Registry, Release } from '@belle-heure/contracts';

/** The releases that a page is made of. */
export interface Site {
  shell: Release;
  remotes: Release[];
}

/** Where releases come from. Nothing else in the server knows how they are stored. */
export interface ReleaseStore {
  current(): Promise<Site>;
  /** The local folder of a release, current or not: `public/`, and the server bundle beside it. */
  folderOf(name: string, version: string): string | undefined;
}

export function assetBase({ name, version }: Release): string {
  return `/assets/${name}/${version}/`;
}

export function registryOf({ remotes }: Site): Registry {
  return {
    remotes: remotes.map((release) => ({
      name: release.name,
      version: release.version,
      manifest: `${assetBase(release)}${release.manifest}`,
      routes: release.routes,
      role: release.role,
      parcels: release.parcels ?? [],
    })),
  };
}

/** It also changes when this process restarts, which is how watch mode reloads after a service. */
export function buildIdOf({ shell, remotes }: Site): string {
  return [performance.timeOrigin, shell.version, ...remotes.map(({ version }) => version)].join(
    '-',
  );
}
