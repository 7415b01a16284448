import type { Page, PublicService } from '@belle-heure/contracts';
import { ApiError, useApi, type ApiOptions } from '@belle-heure/remote-kit';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { Filters } from './filters';

type SearchQuery = ApiOptions<'GET /api/catalogue/services'>['query'];

/** A refusal is an answer to show, and to render on the server; only an outage throws. */
export type SearchOutcome = { found: Page<PublicService> } | { refusals: string[] };

export function useSearch(filters: Filters): SearchOutcome {
  const api = useApi();
  return useSuspenseQuery({
    queryKey: ['search', filters],
    queryFn: async (): Promise<SearchOutcome> => {
      try {
        return {
          found: await api('GET /api/catalogue/services', { query: filters as SearchQuery }),
        };
      } catch (error) {
        if (!(error instanceof ApiError) || ![400, 414, 422].includes(error.status)) throw error;
        const byField = [...new Set(Object.values(error.fieldErrors).flat())];
        return { refusals: byField.length > 0 ? byField : [error.message] };
      }
    },
  }).data;
}
