import { useSession } from '@belle-heure/remote-kit';
import { useEffect, useState } from 'react';
import type { Draft } from './draft';

interface KeptDraft {
  /** Whoever uses the tab next must not see it. Null for a visitor, who is about to sign in. */
  ownerId: string | null;
  draft: Draft;
}

const NOTHING: KeptDraft = { ownerId: null, draft: { notes: '' } };
const keyOf = (providerId: string): string => `booking-draft:${providerId}`;

function read(providerId: string): KeptDraft {
  try {
    return (JSON.parse(sessionStorage.getItem(keyOf(providerId)) ?? '') as KeptDraft) ?? NOTHING;
  } catch {
    return NOTHING; // The server has no storage, and a browser may refuse it.
  }
}

function write(providerId: string, kept: KeptDraft): KeptDraft {
  try {
    if (kept === NOTHING) sessionStorage.removeItem(keyOf(providerId));
    else sessionStorage.setItem(keyOf(providerId), JSON.stringify(kept));
  } catch {
    // Without storage it lasts as long as the page.
  }
  return kept;
}

/** Gives the function that keeps a draft in this tab's storage, or forgets it. */
export function useKeepDraft(providerId: string): (draft: Draft | null) => KeptDraft {
  const ownerId = useUserId();
  return (draft) => write(providerId, draft ? { ownerId, draft } : NOTHING);
}

/** What the client has typed for an establishment. It survives a reload, and signing in. */
export function useDraft(providerId: string): [Draft, (draft: Draft) => void] {
  const userId = useUserId();
  const keep = useKeepDraft(providerId);
  const [{ ownerId, draft }, setKept] = useState(() => read(providerId));
  useEffect(() => {
    // A visitor's draft becomes the property of whoever signs in.
    if (ownerId === null && userId !== null && draft !== NOTHING.draft)
      write(providerId, { ownerId: userId, draft });
  }, [providerId, ownerId, userId, draft]);
  const isOwn = ownerId === null || ownerId === userId;
  return [isOwn ? draft : NOTHING.draft, (next) => setKept(keep(next))];
}

function useUserId(): string | null {
  const session = useSession();
  return session.status === 'signed-in' ? session.user.id : null;
}
