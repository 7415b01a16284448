import type { Role } from '../identity/account-options';

export const MENU_PLACES = ['header', 'footer'] as const;

export interface MenuEntry {
  label: string;
  to: string;
  place: (typeof MENU_PLACES)[number];
}

export interface RemoteEntry {
  name: string;
  version: string;
  /** The address of its Module Federation manifest. */
  manifest: string;
  /** The manifest's hash. The manifest has those of the other files. */
  integrity: string;
  /** `/services` claims that path; `/services/*` claims everything below it. */
  routes: string[];
  /** The only role that its pages are for, if they are not for everyone. */
  role?: Role;
  /** The parcels that it exposes, each as `./parcels/<name>`. */
  parcels: string[];
  menu?: MenuEntry[];
  /** This version is on trial, and other visitors get another. */
  canary?: true;
}

export interface Registry {
  remotes: RemoteEntry[];
}

/** How closely a claim fits a path: 0 when it does not, and most when it is the path itself. */
function fit(claim: string, path: string): number {
  if (claim === path) return Infinity;
  return claim.endsWith('/*') && path.startsWith(claim.slice(0, -1)) ? claim.length : 0;
}

/** The remote that shows a path: the one with the closest claim. */
export function remoteFor<Remote extends Pick<RemoteEntry, 'routes'>>(
  remotes: readonly Remote[],
  pathname: string,
): Remote | undefined {
  const path = pathname.length > 1 ? pathname.replace(/\/$/, '') : pathname;
  let closest: { remote?: Remote; fit: number } = { fit: 0 };
  for (const remote of remotes) {
    const remoteFit = Math.max(0, ...remote.routes.map((claim) => fit(claim, path)));
    if (remoteFit > closest.fit) closest = { remote, fit: remoteFit };
  }
  return closest.remote;
}
