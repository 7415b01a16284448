import {
  MAX_PAGE_SIZE,
  type Place,
  type SearchSort,
  type SortedFilters,
} from '@belle-heure/contracts';
import { lookUp } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Matching } from './matching';

const NEWEST = 'created_at DESC';

export interface Ranked {
  id: string;
  providerId: string;
  km: number | null;
}

interface Found {
  total: number | null;
  page: Ranked[] | null;
}

/** Null where a search has nothing to sort on: no text, or no position. */
function ordersOf({ relevance, distance }: Matching): Record<SearchSort, string | null> {
  return {
    relevance: relevance && `${relevance} DESC, ${distance ?? 'rating DESC'}`,
    distance,
    newest: NEWEST,
    price: 'price_cents',
    price_desc: 'price_cents DESC',
    rating: 'rating DESC, rating_count DESC',
  };
}

/** One window of the matching services in their order, and how many match in all. */
export async function rank(
  manager: EntityManager,
  { matching, filters, place }: { matching: Matching; filters: SortedFilters; place: Place | null },
  { skip, take }: { skip: number; take: number },
): Promise<{ sort: SearchSort; total: number; ranked: Ranked[] }> {
  const fromPoint = place !== null && place.kind !== 'commune';
  const orders = ordersOf(matching);
  const wishes = [filters.sort, 'relevance', fromPoint ? 'distance' : undefined] as const;
  const sort = wishes.find((wish) => wish && orders[wish]) ?? 'newest';
  const showsDistance = fromPoint || filters.radius !== undefined || sort === 'distance';
  const entries = `FROM catalogue.search_entry WHERE ${matching.condition}`;
  const counted = `SELECT count(*) AS total ${entries}`;
  const { isNarrow, isLocal, parameters } = matching;
  // A narrow search reads all its matches to sort them, and counts them on the way.
  const sql = `
    SELECT ${isNarrow ? 'max(matches)' : `(${counted})`} AS total,
      json_agg(json_build_object('id', id, 'providerId', provider_id, 'km', km)) AS page
    FROM (
      SELECT service_id AS id, provider_id, ${isNarrow ? 'count(*) OVER ()' : 0} AS matches,
        round((${(showsDistance && matching.distance) || 'NULL'})::numeric, 1) AS km
      ${entries} ORDER BY ${orders[sort]}, ${NEWEST}, service_id
      LIMIT $${parameters.length + 1} OFFSET $${parameters.length + 2}
    ) AS found`;
  const values = [...parameters, take, skip];
  const [found] = await (isLocal && take <= MAX_PAGE_SIZE
    ? lookUp<Found>(manager, sql, values)
    : manager.query<Found[]>(sql, values));
  if (found?.page || skip === 0)
    return { sort, total: found?.total ?? 0, ranked: found?.page ?? [] };
  const [beyondTheEnd] = await manager.query<[{ total: number }]>(counted, parameters);
  return { sort, total: beyondTheEnd.total, ranked: [] };
}
