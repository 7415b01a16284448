import { BUILD_COPIES_PATH } from '@belle-heure/contracts';
import { packFolder } from '@belle-heure/release-archive';
import type { ReleaseStore } from './release-store';

const TIMEOUT_MS = 20_000;

/** Gives the releases service the public files of this server's builds, for other servers to serve. */
export async function leaveCopies(built: ReleaseStore, serviceUrl: string): Promise<void> {
  const { shell, remotes } = await built.current();
  for (const release of [shell, ...remotes]) {
    const folder = await built.folderOf(release.name, release.version);
    if (!folder) continue;
    const isPublic = ([path]: [string, string]): boolean => path.startsWith('public/');
    const files = Object.fromEntries(Object.entries(release.files).filter(isPublic));
    const reply = await fetch(serviceUrl + BUILD_COPIES_PATH, {
      method: 'POST',
      body: new Uint8Array(packFolder({ ...release, files, serverBundle: null }, folder)),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await reply.arrayBuffer();
    if (!reply.ok) throw new Error(`The copy of ${release.name} was answered ${reply.status}.`);
  }
}
