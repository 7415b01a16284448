import { MAX_SEARCH_LENGTH, type Understood } from '@belle-heure/contracts';
import { parseEuros } from '@belle-heure/locale';

export const FILTER_NAMES = [
  'search',
  'location',
  'near',
  'radius',
  'date',
  'dayPart',
  'category',
  'subTypes',
  'minPrice',
  'maxPrice',
  'provider',
  'sort',
  'view',
  'page',
] as const;

/** As they stand in the address, where anything may have been typed: the catalogue judges them. */
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

/** The filters that are filled in, from an address's query or from a form. */
export function readFilters(source: URLSearchParams | FormData): Filters {
  const filters: Filters = {};
  for (const name of FILTER_NAMES) {
    const value = source.get(name);
    if (typeof value === 'string' && value.trim() !== '') filters[name] = value.trim();
  }
  return filters;
}

export function searchAddress(path: string, filters: Filters): string {
  const query = new URLSearchParams();
  for (const name of FILTER_NAMES) {
    const value = filters[name];
    if (value && !(name === 'page' && value === '1')) query.set(name, value);
  }
  const search = query.toString();
  return search === '' ? path : `${path}?${search}`;
}

/** The address of the first page of a search, with some of its filters changed. */
export function refinedAddress(path: string, filters: Filters, changes: Filters): string {
  return searchAddress(path, { ...filters, page: undefined, ...changes });
}

/** What was typed in the form, with the other filters that still make sense beside it. */
export function withTyped(current: Filters, typed: Filters): Filters {
  const near = typed.location ? undefined : (typed.near ?? current.near);
  const hasPlace = Boolean(near ?? typed.location);
  const sortIsMoot =
    (current.sort === 'distance' && !hasPlace) || (current.sort === 'relevance' && !typed.search);
  return {
    ...typed,
    near,
    radius: hasPlace ? current.radius : undefined,
    subTypes: typed.category === current.category ? current.subTypes : undefined,
    provider: current.provider,
    sort: sortIsMoot ? undefined : current.sort,
    view: current.view,
  };
}

/** The filters that the catalogue applied, once it had read a day or a town in their text. */
export function withUnderstood(filters: Filters, understood?: Understood | null): Filters {
  if (!understood) return filters;
  const near = understood.location ? undefined : filters.near;
  return { ...filters, ...understood, search: understood.search || undefined, near };
}

export type FilterErrors = Pick<Filters, 'search' | 'location' | 'minPrice' | 'maxPrice'>;

export function checkFilters(filters: Filters): FilterErrors {
  const errors: FilterErrors = {};
  for (const name of ['search', 'location'] as const) {
    if ((filters[name] ?? '').length > MAX_SEARCH_LENGTH) {
      errors[name] = `Ce texte est trop long\u00a0: ${MAX_SEARCH_LENGTH} caractères au maximum.`;
    }
  }
  const min = filters.minPrice === undefined ? 0 : parseEuros(filters.minPrice);
  const max = filters.maxPrice === undefined ? Infinity : parseEuros(filters.maxPrice);
  const notAPrice = 'Le prix doit être un nombre positif';
  if (min === null) errors.minPrice = notAPrice;
  if (max === null) errors.maxPrice = notAPrice;
  else if (min !== null && min > max) errors.maxPrice = 'Le maximum est inférieur au minimum.';
  return errors;
}
