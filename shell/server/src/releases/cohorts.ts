import { optOutCookie, type Release } from '@belle-heure/contracts';
import { createHash } from 'node:crypto';
import { withRemote, type Canary, type Site } from './release-store';

export const COHORTS = 100;

/** Raising the share only adds visitors. Each version starts elsewhere, so none tries every canary. */
export function isInCanary(cohort: number, { release, percent }: Canary): boolean {
  const start = createHash('sha256').update(release.version).digest().readUInt16BE();
  return (cohort + start) % COHORTS < percent;
}

/** The remotes that a visitor of this cohort, with these cookies, gets. */
export function remotesFor(
  { remotes, canaries }: Site,
  cohort: number,
  cookies: Record<string, string | undefined>,
): Release[] {
  return canaries
    .filter((canary) => isInCanary(cohort, canary))
    .map(({ release }) => release)
    .filter(({ name, version }) => cookies[optOutCookie(name)] !== version)
    .reduce(withRemote, remotes);
}
