import { MAP_TILES_PATH, type MapTiles, type MapTilesAnswer } from '@belle-heure/contracts';
import { useApi, type ApiResponse } from '@belle-heure/remote-kit';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Filters } from '../search/filters';
import type { SearchQuery } from '../search/queries';

const SERVICES_IN_POPUP = 3;
const TILES_TIMEOUT_MS = 5_000;

/**
 * The filters that choose services, without those that arrange them. With a time, the order
 * chooses too, since only the first services are checked.
 */
function criteria(filters: Filters): SearchQuery {
  const sort = (filters.date ?? filters.dayPart) ? filters.sort : undefined;
  return { ...filters, view: undefined, sort, page: undefined } as SearchQuery;
}

export function useMarkers(
  filters: Filters,
): UseQueryResult<ApiResponse<'GET /api/catalogue/markers'>> {
  const api = useApi();
  const query = criteria(filters);
  return useQuery({
    queryKey: ['markers', query],
    queryFn: () => api('GET /api/catalogue/markers', { query }),
  });
}

export function useMatchingServices(
  filters: Filters,
  provider: string,
): UseQueryResult<ApiResponse<'GET /api/catalogue/services'>> {
  const api = useApi();
  const query = { ...criteria(filters), provider, pageSize: SERVICES_IN_POPUP };
  return useQuery({
    queryKey: ['marker-services', query],
    queryFn: () => api('GET /api/catalogue/services', { query }),
  });
}

/** Undefined while it is asked for; null when there are none, or no answer: the outline serves. */
export function useTiles(): MapTiles | null | undefined {
  const { data, isError } = useQuery({
    queryKey: ['map-tiles'],
    queryFn: async () => {
      const reply = await fetch(MAP_TILES_PATH, { signal: AbortSignal.timeout(TILES_TIMEOUT_MS) });
      if (!reply.ok) throw new Error(`${MAP_TILES_PATH} answered ${reply.status}.`);
      return ((await reply.json()) as MapTilesAnswer).tiles;
    },
    staleTime: Infinity,
  });
  return isError ? null : data;
}
