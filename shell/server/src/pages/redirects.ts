import { remoteFor } from '@belle-heure/contracts';
import type { Site } from '../releases/release-store';

/** Where the remote that claims an address says that it has moved, with the same query. */
export function redirectFor({ remotes }: Site, url: string): string | undefined {
  const path = url.replace(/\?.*/s, '');
  const target = remoteFor(remotes, path)?.redirects?.[path.replace(/(.)\/$/, '$1')];
  return target && target + url.slice(path.length);
}
