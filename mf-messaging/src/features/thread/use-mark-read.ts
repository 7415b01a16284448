import type { Conversation, Message } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { refreshConversation } from '../conversations/cache';

const RETRY_MS = 3_000;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Marks read what is on screen, and no further. Nobody is reading a tab that is hidden. */
export function useMarkRead({ id, readSeq }: Conversation, shown: Message[]): void {
  const api = useApi();
  const client = useQueryClient();
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const seq = shown.findLast(({ mine }) => !mine)?.seq ?? 0;
  const due = !hidden && seq > readSeq;

  useEffect(() => {
    if (!due) return undefined;
    let wanted = true;
    function mark(): void {
      if (!wanted) return;
      api('POST /api/messaging/conversations/:id/read', { params: { id }, body: { seq } }).then(
        () => refreshConversation(client, id),
        () => setTimeout(mark, RETRY_MS),
      );
    }
    mark();
    return () => void (wanted = false);
  }, [api, client, id, seq, due]);
}
