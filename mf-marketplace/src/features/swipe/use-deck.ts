import type { PublicService } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

const PAGE_SIZE = 12;
const LOOK_AHEAD = 4;

interface Deck {
  /** Absent past the last one. */
  service: PublicService | undefined;
  total: number;
}

function useCardAt(index: number): UseQueryResult<Deck> {
  const api = useApi();
  const page = Math.floor(index / PAGE_SIZE) + 1;
  return useQuery({
    queryKey: ['swipe', page],
    queryFn: () => api('GET /api/catalogue/services', { query: { page, pageSize: PAGE_SIZE } }),
    select: ({ items, total }) => ({ service: items[index % PAGE_SIZE], total }),
    // A card must not change while it is being judged.
    staleTime: Infinity,
  });
}

/** The published service at this rank. The following page is fetched before it is needed. */
export function useDeck(index: number): UseQueryResult<Deck> {
  useCardAt(index + LOOK_AHEAD);
  return useCardAt(index);
}
