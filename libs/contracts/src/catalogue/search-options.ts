export const SEARCH_SORTS = [
  'relevance',
  'newest',
  'distance',
  'price',
  'price_desc',
  'rating',
] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export const MAX_SEARCH_LENGTH = 200;
/** Around a street address or a position, when no radius is asked for. */
export const DEFAULT_RADIUS_KM = 10;
export const MAX_RADIUS_KM = 200;

export const MIN_SUGGESTION_LENGTH = 3;
export const MAX_SUGGESTIONS = 5;

/** How many placements may run at once: on the home page, in one city, in one category. */
export const PLACEMENT_CAPS = { home: 6, city: 5, category: 5 } as const;
export const PLACEMENT_SCOPES = ['city', 'category', 'home'] as const;
export type PlacementScope = (typeof PLACEMENT_SCOPES)[number];

/** In one report of views and clicks. */
export const MAX_COUNTED_PLACEMENTS = 20;
