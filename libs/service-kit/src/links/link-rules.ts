import { BROKEN_LINK } from '@belle-heure/contracts';
import { ApiError } from '../process';

export function linkNotFound(): ApiError {
  return new ApiError(404, 'link_not_found', BROKEN_LINK);
}

export function linkExpired(): ApiError {
  return new ApiError(410, 'link_expired', 'Ce lien a expiré.');
}

export function requireUnspent(link: { usedAt: Date | null; expiresAt: Date }, now: Date): void {
  if (link.usedAt) throw new ApiError(410, 'link_used', 'Ce lien a déjà servi.');
  if (link.expiresAt <= now) throw linkExpired();
}

/** At most `count` links in any `withinMs`. */
export interface MailingLimit {
  count: number;
  withinMs: number;
}

/** How long before an address may be sent another link, given when it was sent the others. */
export function waitBeforeNextLink(sentAt: Date[], limits: MailingLimit[], now: Date): number {
  const latestFirst = sentAt.map((at) => at.getTime()).sort((a, b) => b - a);
  const waits = limits.map(
    ({ count, withinMs }) => (latestFirst[count - 1] ?? -Infinity) + withinMs - now.getTime(),
  );
  return Math.max(0, ...waits);
}
