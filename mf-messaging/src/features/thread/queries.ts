import type {
  Conversation,
  Message,
  NewConversationReport,
  NewMessage,
  Thread,
} from '@belle-heure/contracts';
import { isOutage, useApi } from '@belle-heure/remote-kit';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { KEYS, refreshConversation, storeMessage } from '../conversations/cache';
import { lastSeq, mergeThreads } from './merge-threads';

const LIST_MESSAGES = 'GET /api/messaging/conversations/:id/messages';

/** The latest messages at first. Reading it again adds all that have come since. */
export function useThread(id: string): UseQueryResult<Thread> {
  const api = useApi();
  return useQuery({
    queryKey: KEYS.thread(id),
    async queryFn({ client, queryKey, signal }) {
      let thread = client.getQueryData<Thread>(queryKey);
      if (!thread) return api(LIST_MESSAGES, { params: { id }, signal });
      for (;;) {
        const newer = await api(LIST_MESSAGES, {
          params: { id },
          query: { after: lastSeq(thread) },
          signal,
        });
        thread = mergeThreads(thread, newer);
        if (!newer.hasMore) return thread;
      }
    },
    // Every write is a merge, so that a slow answer cannot erase what the socket brought meanwhile.
    structuralSharing: (known, arrived) =>
      mergeThreads(known as Thread | undefined, arrived as Thread),
    staleTime: 0,
  });
}

export function useOlderMessages(id: string): UseMutationResult<Thread, Error, number> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (before) => api(LIST_MESSAGES, { params: { id }, query: { before } }),
    onSuccess: (older) =>
      void client.setQueryData<Thread>(
        KEYS.thread(id),
        (known) => known && mergeThreads(known, older),
      ),
  });
}

export function useSend(): UseMutationResult<Message, Error, NewMessage> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => api('POST /api/messaging/messages', { body }),
    // The message's id makes this safe.
    retry: (failures, error) => failures < 1 && isOutage(error),
    onSuccess(message) {
      storeMessage(client, message);
      void refreshConversation(client, message.conversationId);
    },
  });
}

export function useSetBlocked(id: string): UseMutationResult<Conversation, Error, boolean> {
  const api = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (blocked) =>
      api(`${blocked ? 'PUT' : 'DELETE'} /api/messaging/conversations/:id/block`, {
        params: { id },
      }),
    onSuccess: () => refreshConversation(client, id),
  });
}

export function useReport(id: string): UseMutationResult<unknown, Error, NewConversationReport> {
  const api = useApi();
  return useMutation({
    mutationFn: (body) =>
      api('POST /api/messaging/conversations/:id/reports', { params: { id }, body }),
  });
}
