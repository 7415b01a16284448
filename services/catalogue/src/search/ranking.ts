import type { Place, SearchSort, SortedFilters } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import type { Matching } from './matching';

const NEWEST = 'created_at DESC';

export interface Ranked {
  id: string;
  providerId: string;
  km: number | null;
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
  const [{ total, page }] = await manager.query<[{ total: number; page: Ranked[] | null }]>(
    `SELECT (SELECT count(*) ${entries}) AS total, json_agg(found) AS page FROM (
       SELECT service_id AS id, provider_id AS "providerId",
         round((${(showsDistance && matching.distance) || 'NULL'})::numeric, 1) AS km
       ${entries} ORDER BY ${orders[sort]}, ${NEWEST}, service_id LIMIT ${take} OFFSET ${skip}
     ) AS found`,
    matching.parameters,
  );
  return { sort, total, ranked: page ?? [] };
}
