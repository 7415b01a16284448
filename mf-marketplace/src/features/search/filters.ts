import { parseEuros } from '@belle-heure/locale';

export const FILTER_NAMES = [
  'search',
  'location',
  'category',
  'minPrice',
  'maxPrice',
  'provider',
  'page',
] as const;

/** As they stand in the address, where anything may have been typed: the catalogue judges them. */
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export const MAX_TEXT_LENGTH = 200;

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

export type PriceErrors = Pick<Filters, 'minPrice' | 'maxPrice'>;

export function checkPrices({ minPrice, maxPrice }: Filters): PriceErrors {
  const min = minPrice === undefined ? 0 : parseEuros(minPrice);
  const max = maxPrice === undefined ? Infinity : parseEuros(maxPrice);
  const notAPrice = 'Le prix doit être un nombre positif';
  const errors: PriceErrors = {};
  if (min === null) errors.minPrice = notAPrice;
  if (max === null) errors.maxPrice = notAPrice;
  else if (min !== null && min > max) errors.maxPrice = 'Le maximum est inférieur au minimum.';
  return errors;
}
