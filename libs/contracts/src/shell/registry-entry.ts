import type { RemoteEntry } from './registry';
import type { Release } from './release';

export function assetBase({ name, version }: Pick<Release, 'name' | 'version'>): string {
  return `/assets/${name}/${version}/`;
}

export function integrityOf({ files }: Release, publicFile: string | null): string {
  return files[`public/${publicFile}`] ?? '';
}

/** What a browser is told of a remote's release. */
export function registryEntryOf(release: Release, origin = ''): RemoteEntry {
  return {
    name: release.name,
    version: release.version,
    manifest: `${origin}${assetBase(release)}${release.manifest}`,
    integrity: integrityOf(release, release.manifest),
    routes: release.routes,
    role: release.role,
    parcels: release.parcels ?? [],
    menu: release.menu,
  };
}
