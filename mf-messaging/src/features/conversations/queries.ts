import type { Conversation } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  useQueryClient,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { useFrames, useLiveState } from '../../live/use-live';
import { applyFrame, KEYS } from './cache';

const POLL_MS = 10_000;

export function useConversations(search: string): UseInfiniteQueryResult<Conversation[]> {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: [...KEYS.lists, search],
    queryFn: ({ pageParam: page, signal }) =>
      api('GET /api/messaging/conversations', { query: { search, page }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ page, pageSize, total }) => (page * pageSize < total ? page + 1 : null),
    // One that moves up between two pages pushes another into both.
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ items }) => items).map((one) => [one.id, one])).values(),
    ],
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}

export function useConversation(id: string): UseQueryResult<Conversation> {
  const api = useApi();
  return useQuery({
    queryKey: KEYS.one(id),
    queryFn: ({ signal }) =>
      api('GET /api/messaging/conversations/:id', { params: { id }, signal }),
    staleTime: 0,
  });
}

/** Keeps what is on screen up to date: by the socket, and by asking while that is down. */
export function useLiveConversations(): { down: boolean } {
  const client = useQueryClient();
  const down = useLiveState().status === 'down';
  useFrames((frame) => applyFrame(client, frame));
  useEffect(() => {
    if (!down) return undefined;
    const timer = setInterval(() => {
      if (!document.hidden)
        void client.invalidateQueries({ queryKey: KEYS.all }, { cancelRefetch: false });
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [client, down]);
  return { down };
}
