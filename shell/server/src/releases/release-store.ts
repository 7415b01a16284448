import { registryEntryOf, type Registry, type Release } from '@belle-heure/contracts';

export interface Canary {
  release: Release;
  percent: number;
}

/** The releases that pages are made of. */
export interface Site {
  shell: Release;
  remotes: Release[];
  /** Each takes the place of the remote of its name, for some visitors. */
  canaries: Canary[];
}

/** Where releases come from. Nothing else in the server knows how they are stored. */
export interface ReleaseStore {
  current(): Promise<Site>;
  /** The local folder of a release, current or not: `public/`, and the server bundle beside it. */
  folderOf(name: string, version: string): Promise<string | undefined>;
}

/** The site with one release in the place of its namesake. */
export function withRemote(remotes: Release[], release: Release): Release[] {
  const others = remotes.filter(({ name }) => name !== release.name);
  return [...others, release].sort((a, b) => a.name.localeCompare(b.name));
}

/** `remotes` are the ones that this visitor gets. */
export function registryOf(remotes: Release[], { canaries }: Site): Registry {
  return {
    remotes: remotes.map((release) => ({
      ...registryEntryOf(release),
      canary: canaries.some((canary) => canary.release === release) || undefined,
    })),
  };
}

/** It also changes when this process restarts, which is how watch mode reloads after a service. */
export function buildIdOf({ shell, remotes }: Site): string {
  return [performance.timeOrigin, shell.version, ...remotes.map(({ version }) => version)].join(
    '-',
  );
}
