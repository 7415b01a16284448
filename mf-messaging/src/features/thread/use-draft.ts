import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import type { Draft } from './draft';

function kept(key: string): Draft {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? 'null') as Draft | null) ?? { text: '' };
  } catch {
    return { text: '' };
  }
}

/** A conversation's draft, kept in the tab so that it outlives a reload or a look at another thread. */
export function useDraft(
  conversationId: string,
  peerId: string,
): [Draft, Dispatch<SetStateAction<Draft>>] {
  // With the peer in it, the other party never finds this draft by signing in to the same tab.
  const key = `belle-heure:draft:${conversationId}:${peerId}`;
  const [draft, setDraft] = useState(() => kept(key));
  useEffect(() => {
    try {
      if (draft.text === '') sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(draft));
    } catch {
      // Without storage, it lasts as long as the thread is open.
    }
  }, [key, draft]);
  return [draft, setDraft];
}
