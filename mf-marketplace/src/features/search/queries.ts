import type { Featured } from '@belle-heure/contracts';
import { ApiError, useApi, type ApiOptions, type ApiResponse } from '@belle-heure/remote-kit';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { withUnderstood, type Filters } from './filters';

export type SearchQuery = NonNullable<ApiOptions<'GET /api/catalogue/services'>['query']>;
export type Found = ApiResponse<'GET /api/catalogue/services'> & { sponsored: Featured[] };

/** A refusal is an answer to show, and to render on the server; only an outage is an error. */
export type SearchOutcome =
  { found: Found; refusals?: never } | { found?: never; refusals: string[] };

interface Search {
  data: SearchOutcome | undefined;
  isError: boolean;
  refetch: () => Promise<unknown>;
}

/** The server waits for the answer. In the browser, the heading and the form stay while it loads. */
const useQueryAwaitedOnServer = typeof window === 'undefined' ? useSuspenseQuery : useQuery;

/** Free times go stale as others book. This only spares asking again for what the server just gave. */
const FREE_TIMES_FRESH_MS = 2_000;
const RESULTS_FRESH_MS = 30_000;

/** Placements are sold for the top of a city's or a category's list. */
function isSponsorable({ location, category, near, provider, page = '1' }: Filters): boolean {
  return Boolean(location ?? category) && !near && !provider && page === '1';
}

export function useSearch(filters: Filters): Search {
  const api = useApi();
  const query = { ...filters, view: undefined } as SearchQuery;

  async function sponsoredFor(applied: Filters): Promise<Featured[]> {
    if (!isSponsorable(applied)) return [];
    const { location, category, date, dayPart } = applied as SearchQuery;
    const list = { location, category, date, dayPart };
    return (await api('GET /api/catalogue/featured', { query: list })).items;
  }

  return useQueryAwaitedOnServer<SearchOutcome>({
    queryKey: ['search', query],
    staleTime: ({ state }) => (state.data?.found?.when ? FREE_TIMES_FRESH_MS : RESULTS_FRESH_MS),
    queryFn: async (): Promise<SearchOutcome> => {
      try {
        const [results, presumed] = await Promise.all([
          api('GET /api/catalogue/services', { query }),
          sponsoredFor(filters),
        ]);
        const sponsored = results.understood
          ? await sponsoredFor(withUnderstood(filters, results.understood))
          : presumed;
        return { found: { ...results, sponsored } };
      } catch (error) {
        if (!(error instanceof ApiError) || ![400, 414, 422].includes(error.status)) throw error;
        const byField = [...new Set(Object.values(error.fieldErrors).flat())];
        return { refusals: byField.length > 0 ? byField : [error.message] };
      }
    },
  });
}
