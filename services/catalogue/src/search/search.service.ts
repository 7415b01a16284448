import {
  AVAILABILITY_UNCHECKED,
  maxServicesFor,
  type FreeTimes,
  type InputOf,
  type Marker,
  type Place,
  type ResponseOf,
  type SearchedTime,
  type SearchFilters,
  type searchRoutes,
  type SearchSort,
  type SortedFilters,
  type Understood,
} from '@belle-heure/contracts';
import { Clock, pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PlacesService, type ResolvedPlace } from '../places/places.service';
import { FreeTimesClient } from './free-times-client';
import { inTurns } from './in-turns';
import { findListings } from './listings';
import { Matching } from './matching';
import { rank, type Ranked } from './ranking';
import { textQuery } from './text-query';
import { readSearch, todayAt } from './typed/read-search';
import { Vocabulary } from './vocabulary';

/** Of a search by date. Booking is asked about some of them. */
const MATCHES_CONSIDERED = 3000;

type Routes = typeof searchRoutes;
type SearchQuery = InputOf<Routes['searchServices']>['query'];

interface Search {
  /** Those given, with what their text was understood to say. */
  filters: SortedFilters;
  understood: Understood | null;
  place: Place | null;
  /** Null when the place is unknown, so that nothing matches. */
  matching: Matching | null;
}

/** The candidates that have a slot at the time asked for, in the search's order. */
interface Shortlist {
  sort: SearchSort;
  ranked: (Ranked & { freeTimes?: FreeTimes })[];
  totalIsApproximate: boolean;
}

@Injectable()
export class SearchService {
  private readonly vocabulary: Vocabulary;

  constructor(
    private readonly dataSource: DataSource,
    private readonly places: PlacesService,
    private readonly freeTimes: FreeTimesClient,
    private readonly clock: Clock,
  ) {
    this.vocabulary = new Vocabulary(dataSource.manager);
  }

  async search(query: SearchQuery): Promise<ResponseOf<Routes['searchServices']>> {
    const { manager } = this.dataSource;
    const search = await this.prepare(query);
    const { place, matching, understood } = search;
    const { free, when } = await this.checkTimes(search);
    const about = {
      place,
      when,
      understood,
      totalIsApproximate: free?.totalIsApproximate ?? false,
    };
    if (!matching) return { ...toPage([], 0, query), sort: query.sort ?? 'newest', ...about };

    const { skip, take } = pageWindow(query);
    const { sort, total, ranked }: Pick<Shortlist, 'sort' | 'ranked'> & { total: number } = free
      ? { sort: free.sort, total: free.ranked.length, ranked: free.ranked.slice(skip, skip + take) }
      : await rank(manager, { ...search, matching }, { skip, take });
    const byId = new Map(ranked.map((entry) => [entry.id, entry]));
    const items = (await findListings(manager, [...byId.keys()])).map((service) => ({
      ...service,
      distanceKm: byId.get(service.id)?.km ?? null,
      freeTimes: byId.get(service.id)?.freeTimes,
    }));
    return { ...toPage(items, total, query), sort, ...about };
  }

  async markers(filters: SortedFilters): Promise<ResponseOf<Routes['listMarkers']>> {
    const search = await this.prepare(filters);
    const { place, matching } = search;
    const { free, when } = await this.checkTimes(search);
    if (!matching) return { markers: [], place, when };
    const [condition, parameters] = free
      ? ['service_id = ANY ($1)', [free.ranked.map(({ id }) => id)]]
      : [matching.condition, matching.parameters];
    const markers = await this.dataSource.query<Marker[]>(
      `SELECT id AS "providerId", name AS "providerName", found.latitude, found.longitude, "serviceCount"
       FROM catalogue.establishment JOIN (
         SELECT provider_id AS id, latitude, longitude, count(*) AS "serviceCount"
         FROM catalogue.search_entry WHERE latitude IS NOT NULL AND ${condition}
         GROUP BY 1, 2, 3
       ) AS found USING (id)`,
      parameters,
    );
    return { markers, place, when };
  }

  /** `free` is missing when no time is asked for, and when booking does not answer. */
  private async checkTimes(
    search: Search,
  ): Promise<{ free?: Shortlist; when: SearchedTime | null }> {
    const { filters, matching } = search;
    const { date = null, dayPart = null, location } = filters;
    if (!date && !dayPart) return { when: null };
    const today = todayAt(location, this.clock.now());
    const when = { date, dayPart, today, checked: true, notice: null };
    if (!matching) return { when };

    const window = { skip: 0, take: MATCHES_CONSIDERED };
    const found = await rank(this.dataSource.manager, { ...search, matching }, window);
    const candidates = inTurns(found.ranked, maxServicesFor(filters));
    const candidateIds = candidates.map(({ id }) => id);
    const times = await this.freeTimes.find(candidateIds, filters);
    if (!times) return { when: { ...when, checked: false, notice: AVAILABILITY_UNCHECKED } };
    const ranked = candidates
      .map((entry) => ({ ...entry, freeTimes: times.get(entry.id) }))
      .filter(({ freeTimes }) => freeTimes);
    const totalIsApproximate = found.total > candidateIds.length;
    return { when, free: { sort: found.sort, ranked, totalIsApproximate } };
  }

  private async prepare(given: SortedFilters): Promise<Search> {
    const { manager } = this.dataSource;
    const understood = await readSearch(manager, given, this.clock.now());
    const filters = { ...given, ...understood, ...(understood?.location && { near: undefined }) };
    const [found, text] = await Promise.all([
      this.placeOf(filters),
      filters.search ? textQuery(this.vocabulary, filters.search) : undefined,
    ]);
    return {
      filters,
      understood,
      place: found && { kind: found.kind, label: found.label, position: found.position },
      matching: filters.location && !found ? null : new Matching(filters, found, text),
    };
  }

  private async placeOf({ near, location }: SearchFilters): Promise<ResolvedPlace | null> {
    if (near) return { kind: 'position', label: 'Autour de moi', position: near, communes: [] };
    return location ? this.places.resolve(location) : null;
  }
}
