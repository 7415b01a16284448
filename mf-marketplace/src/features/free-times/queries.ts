import type { FreeTimes, SearchResult } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery } from '@tanstack/react-query';
import { useDeferredValue } from 'react';

export type CardTimes = FreeTimes | 'loading' | 'unchecked';

/**
 * Gives each result its free times. A search by date comes with them. For any other, the browser
 * asks booking once the list is shown, so that the list never waits for them.
 */
export function useCardTimes(
  services: SearchResult[],
  isByDate: boolean,
): (service: SearchResult) => CardTimes {
  const api = useApi();
  const serviceIds = services.map(({ id }) => id).join();
  const { data, isError } = useQuery({
    queryKey: ['free-times', serviceIds],
    queryFn: ({ signal }) => api('GET /api/booking/free-times', { query: { serviceIds }, signal }),
    enabled: !isByDate,
    // Free times go stale as others book: none is shown from an earlier visit.
    gcTime: 0,
    staleTime: 0,
  });
  // Deferred, so that React draws them in short slices instead of one long task.
  const shown = useDeferredValue(data);
  return ({ id, freeTimes }) => {
    if (isByDate || isError) return freeTimes ?? 'unchecked';
    if (!shown || !data) return 'loading';
    const found = shown.items.find(({ serviceId }) => serviceId === id);
    return found ?? (shown === data ? 'unchecked' : 'loading');
  };
}
