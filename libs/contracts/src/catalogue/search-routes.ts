import { parseEuros } from '@belle-heure/locale';
import { z } from 'zod';
import { dayPartSchema } from '../booking/day-part-schema';
import { freeTimesSchema, whenSchema } from '../booking/free-times';
import { dateSchema, idSchema, line, parsedText, requiredLine } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { publicEstablishmentSchema } from './establishment';
import {
  DEFAULT_RADIUS_KM,
  MAX_RADIUS_KM,
  MAX_SEARCH_LENGTH,
  SEARCH_SORTS,
} from './search-options';
import { categorySlugSchema, PRICE_MESSAGE, publicServiceSchema } from './service';
import { photoSchema, positionSchema, providerSummarySchema, type Position } from './summaries';

const RADIUS_MESSAGE = `La distance doit être comprise entre 1 et ${MAX_RADIUS_KM} km.`;

const eurosAsCents = parsedText(parseEuros, PRICE_MESSAGE).describe('In euros: 28.5 or 28,50');
const location = line(MAX_SEARCH_LENGTH).describe('A commune, a postcode or a street address');

function parsePosition(text: string): Position | null {
  const [, latitude, longitude] = /^\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*$/.exec(text) ?? [];
  const position = { latitude: Number(latitude), longitude: Number(longitude) };
  return positionSchema.safeParse(position).data ?? null;
}

const filtersSchema = z.object({
  search: line(MAX_SEARCH_LENGTH)
    .optional()
    .describe(
      'A day, a part of it or a town in it becomes that filter, unless it has quotation marks',
    ),
  location: location.optional(),
  near: parsedText(parsePosition, 'Cette position est invalide.')
    .optional()
    .describe('`latitude,longitude`; it takes the place of `location`'),
  radius: z.coerce
    .number<number | string>(RADIUS_MESSAGE)
    .min(1, RADIUS_MESSAGE)
    .max(MAX_RADIUS_KM, RADIUS_MESSAGE)
    .optional()
    .describe(`In km. By default, the commune alone, or ${DEFAULT_RADIUS_KM} km around a point`),
  category: categorySlugSchema.optional(),
  subTypes: line(400).optional().describe('Separated by commas; a service needs any one of them'),
  minPrice: eurosAsCents.optional(),
  maxPrice: eurosAsCents.optional(),
  provider: idSchema.optional(),
  ...whenSchema.shape,
});
export type SearchFilters = z.infer<typeof filtersSchema>;

const sortedFiltersSchema = filtersSchema.extend({
  sort: z
    .enum(SEARCH_SORTS, 'Ce tri n’existe pas.')
    .optional()
    .describe('By default relevance with a text, else distance around a point, else newest'),
});
export type SortedFilters = z.infer<typeof sortedFiltersSchema>;

export const understoodSchema = whenSchema.extend({
  search: z.string().describe('What is left of the text'),
  location: z.string().optional(),
});
export type Understood = z.infer<typeof understoodSchema>;

export const searchedTimeSchema = z.object({
  date: dateSchema.nullable(),
  dayPart: dayPartSchema.nullable(),
  today: dateSchema.describe('At the place searched, or else in Paris'),
  checked: z.boolean().describe('False if booking did not answer: the filter was then left out'),
  notice: z.string().nullable().describe('Says so in French'),
});
export type SearchedTime = z.infer<typeof searchedTimeSchema>;

const searchedTime = searchedTimeSchema.nullable().describe('Null if no day or part was asked for');

export const placeSchema = z.object({
  kind: z.enum(['commune', 'address', 'position']),
  label: z.string().describe('Given as `location`, it names this place again'),
  position: positionSchema.nullable(),
});
export type Place = z.infer<typeof placeSchema>;

const searchedPlace = placeSchema
  .nullable()
  .describe('Where the search looked; null if no place was given, or it is unknown');

export const searchResultSchema = publicServiceSchema.extend({
  distanceKm: z
    .number()
    .nullable()
    .describe('From a point, or with `radius` or a sort by distance'),
  freeTimes: freeTimesSchema.optional().describe('When a day or a part of it was checked'),
});
export type SearchResult = z.infer<typeof searchResultSchema>;

export const markerSchema = positionSchema.extend({
  providerId: idSchema,
  providerName: z.string(),
  serviceCount: z.int().describe('How many of its services match'),
});
export type Marker = z.infer<typeof markerSchema>;

export const featuredSchema = providerSummarySchema.extend({
  placementId: idSchema.describe('What its views and clicks are counted for'),
  types: z.array(categorySlugSchema),
  image: photoSchema.nullable().describe('Of one of its services'),
  minPriceCents: z.int().describe('Its lowest price above zero; 0 if there is none'),
});
export type Featured = z.infer<typeof featuredSchema>;

export const searchRoutes = {
  searchServices: route({
    method: 'GET',
    path: '/api/catalogue/services',
    summary: 'Search the published services of listed establishments',
    access: 'public',
    query: sortedFiltersSchema.extend(paging(12)),
    response: z.object({
      items: z.array(searchResultSchema),
      total: z.int(),
      totalIsApproximate: z
        .boolean()
        .describe('Too many services matched to check the free times of all: there may be more'),
      page: z.int(),
      pageSize: z.int(),
      sort: z.enum(SEARCH_SORTS).describe('The order that was applied'),
      place: searchedPlace,
      when: searchedTime,
      understood: understoodSchema
        .nullable()
        .describe('The filters read in `search`, which replaced those given; null if none was'),
    }),
  }),
  listMarkers: route({
    method: 'GET',
    path: '/api/catalogue/markers',
    summary: 'One marker for each establishment with a position, over a search’s whole result',
    access: 'public',
    query: sortedFiltersSchema,
    response: z.object({
      markers: z.array(markerSchema),
      place: searchedPlace,
      when: searchedTime,
    }),
  }),
  suggestPlaces: route({
    method: 'GET',
    path: '/api/catalogue/places',
    summary: 'Up to five communes or street addresses, for a text of three characters or more',
    access: 'public',
    query: z.object({ q: location.default('') }),
    response: pageOf(placeSchema),
  }),
  getEstablishmentPage: route({
    method: 'GET',
    path: '/api/catalogue/establishment-pages/:slug',
    summary: 'A listed establishment with its whole menu, by its readable address',
    access: 'public',
    params: z.object({ slug: requiredLine(100).toLowerCase() }),
    response: publicEstablishmentSchema.extend({ services: z.array(publicServiceSchema) }),
    errors: { 404: ['establishment_not_found'] },
  }),
  listFeatured: route({
    method: 'GET',
    path: '/api/catalogue/featured',
    summary: 'The sponsored establishments of a city or category list, or else of the home page',
    access: 'public',
    query: filtersSchema.pick({ location: true, category: true, date: true, dayPart: true }),
    response: pageOf(featuredSchema),
  }),
};
