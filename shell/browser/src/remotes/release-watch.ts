import {
  optOutCookie,
  type PageData,
  type ReleaseOutcome,
  type RemoteEntry,
} from '@belle-heure/contracts';
import { reportOutcome } from './report-outcome';

const OPT_OUT_SECONDS = 7 * 86_400;

type Watched = Pick<RemoteEntry, 'name' | 'version' | 'canary'>;

/** `showsPage` is false for a parcel, whose failure is no reason to reload under someone's hands. */
export type ReleaseWatch = (remote: Watched, outcome: ReleaseOutcome, showsPage: boolean) => void;

/** What an error that a mounted remote threw says of its release. */
export function outcomeOf(error: unknown): ReleaseOutcome {
  return error instanceof Error && error.name === 'ChunkLoadError'
    ? 'load-failed'
    : 'render-failed';
}

/** Reports how each release fares, and takes this browser off a canary that fails it. */
export function watchReleases({ overridePort, serverFault }: PageData): ReleaseWatch {
  const cookiesAtStart = document.cookie;

  const watch: ReleaseWatch = (remote, outcome, showsPage) => {
    // Neither a developer's work nor a lost connection says anything of a release.
    if (overridePort || !navigator.onLine) return;
    void reportOutcome(remote, outcome);
    if (outcome === 'loaded' || !remote.canary) return;
    const optOut = `${optOutCookie(remote.name)}=${remote.version}`;
    document.cookie = `${optOut}; path=/; max-age=${OPT_OUT_SECONDS}; samesite=lax`;
    // If the cookie is refused, or was already there and ignored, reloading would never end.
    const helps = document.cookie.includes(optOut) && !cookiesAtStart.includes(optOut);
    if (showsPage && helps) location.reload();
  };
  if (serverFault) watch(serverFault, 'render-failed', false);
  return watch;
}
