export const FAVOURITES_ADDRESS = '/dashboard?showFavorites=true';
export const LOYALTY_CARDS_ADDRESS = '/dashboard?showLoyaltyCards=true';

export function pageIn(query: URLSearchParams): number {
  return Number(/^[1-9]\d{0,3}$/.exec(query.get('page') ?? '')?.[0] ?? 1);
}

export function atPage(address: string, page: number): string {
  return page > 1 ? `${address}${address.includes('?') ? '&' : '?'}page=${page}` : address;
}
