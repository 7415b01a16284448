import type {
  InputOf,
  Marker,
  Place,
  ResponseOf,
  SearchFilters,
  searchRoutes,
  SearchSort,
} from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PlacesService, type ResolvedPlace } from '../places/places.service';
import { findListings } from './listings';
import { Matching } from './matching';
import { textQuery } from './text-query';

type Routes = typeof searchRoutes;
type SearchQuery = InputOf<Routes['searchServices']>['query'];

interface Search {
  place: Place | null;
  /** Null when the place is unknown, so that nothing matches. */
  matching: Matching | null;
}

const NEWEST = 'created_at DESC';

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

@Injectable()
export class SearchService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly places: PlacesService,
  ) {}

  async search(query: SearchQuery): Promise<ResponseOf<Routes['searchServices']>> {
    const { place, matching } = await this.prepare(query);
    if (!matching) return { ...toPage([], 0, query), sort: query.sort ?? 'newest', place };

    const fromPoint = place !== null && place.kind !== 'commune';
    const orders = ordersOf(matching);
    const wishes = [query.sort, 'relevance', fromPoint ? 'distance' : undefined] as const;
    const sort = wishes.find((wish) => wish && orders[wish]) ?? 'newest';
    const showsDistance = fromPoint || query.radius !== undefined || sort === 'distance';
    const { skip, take } = pageWindow(query);
    const entries = `FROM catalogue.search_entry WHERE ${matching.condition}`;
    const [{ total, page }] = await this.dataSource.query<
      [{ total: number; page: { id: string; km: number | null }[] | null }]
    >(
      `SELECT (SELECT count(*) ${entries}) AS total, json_agg(found) AS page FROM (
         SELECT service_id AS id, round((${(showsDistance && matching.distance) || 'NULL'})::numeric, 1) AS km
         ${entries} ORDER BY ${orders[sort]}, ${NEWEST}, service_id LIMIT ${take} OFFSET ${skip}
       ) AS found`,
      matching.parameters,
    );
    const distances = new Map(page?.map(({ id, km }) => [id, km]));
    const services = await findListings(this.dataSource.manager, [...distances.keys()]);
    const items = services.map((service) => ({
      ...service,
      distanceKm: distances.get(service.id) ?? null,
    }));
    return { ...toPage(items, total, query), sort, place };
  }

  async markers(filters: SearchFilters): Promise<ResponseOf<Routes['listMarkers']>> {
    const { place, matching } = await this.prepare(filters);
    if (!matching) return { markers: [], place };
    const markers = await this.dataSource.query<Marker[]>(
      `SELECT id AS "providerId", name AS "providerName", found.latitude, found.longitude, "serviceCount"
       FROM catalogue.establishment JOIN (
         SELECT provider_id AS id, latitude, longitude, count(*) AS "serviceCount"
         FROM catalogue.search_entry WHERE latitude IS NOT NULL AND ${matching.condition}
         GROUP BY 1, 2, 3
       ) AS found USING (id)`,
      matching.parameters,
    );
    return { markers, place };
  }

  private async prepare(filters: SearchFilters): Promise<Search> {
    const [found, text] = await Promise.all([
      this.placeOf(filters),
      filters.search ? textQuery(this.dataSource.manager, filters.search) : undefined,
    ]);
    return {
      place: found && { kind: found.kind, label: found.label, position: found.position },
      matching: filters.location && !found ? null : new Matching(filters, found, text),
    };
  }

  private async placeOf({ near, location }: SearchFilters): Promise<ResolvedPlace | null> {
    if (near) return { kind: 'position', label: 'Autour de moi', position: near, communes: [] };
    return location ? this.places.resolve(location) : null;
  }
}
