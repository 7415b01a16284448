import type { Availability, PublicAgenda, PublicService, SlotWindow } from '@belle-heure/contracts';
import { ApiError, isOutage, useApi } from '@belle-heure/remote-kit';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

export const AVAILABILITY_KEY = 'availability';

/** Booking hears of a new service a moment after the catalogue shows it, and answers 404 till then. */
export function isNotKnownYet(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

/** Waits about a minute for booking to catch up, but reports an outage at once. */
const PATIENCE = {
  retry: (failures: number, error: Error) =>
    isNotKnownYet(error) ? failures < 22 : isOutage(error) && failures < 1,
  retryDelay: (failures: number) => Math.min(500 * (failures + 1), 3000),
};

/** Where a calendar's free times come from. */
export interface SlotSource {
  key: string;
  load: (window: SlotWindow, signal: AbortSignal) => Promise<Availability>;
}

/** One person's times; or the whole team's, when that person has left or does not do this visit. */
export function slotsWith(staffId: string | undefined, source: SlotSource): SlotSource {
  if (!staffId) return source;
  return {
    key: `${source.key}:${staffId}`,
    load: async (window, signal) => {
      const own = await source.load({ ...window, staffId }, signal).catch((error: unknown) => {
        if (error instanceof ApiError && error.code === 'staff_not_found') return undefined;
        throw error;
      });
      return own?.staff.some(({ id }) => id === staffId) ? own : source.load(window, signal);
    },
  };
}

/** An empty window is the coming 31 days; a null one is not asked for. */
export function useAvailability(
  source: SlotSource,
  window: SlotWindow | null,
): UseQueryResult<Availability> {
  return useQuery({
    ...PATIENCE,
    queryKey: [AVAILABILITY_KEY, source.key, window],
    queryFn: ({ signal }) => source.load(window ?? {}, signal),
    enabled: window !== null,
    placeholderData: keepPreviousData,
    // Free times go stale as others book: none is shown from an earlier visit.
    gcTime: 0,
    staleTime: 0,
  });
}

export function useAgenda(id: string): UseQueryResult<PublicAgenda> {
  const api = useApi();
  return useQuery({
    ...PATIENCE,
    queryKey: ['agenda', id],
    queryFn: ({ signal }) => api('GET /api/booking/establishments/:id', { params: { id }, signal }),
  });
}

export function useMenu(slug: string, enabled: boolean): UseQueryResult<PublicService[]> {
  const api = useApi();
  return useQuery({
    queryKey: ['menu', slug],
    queryFn: async ({ signal }) =>
      (await api('GET /api/catalogue/establishment-pages/:slug', { params: { slug }, signal }))
        .services,
    enabled,
  });
}
