import type { TabName } from './tabs';

export type { TabName };

/** The address of a tab. Empty parameters and the first page are left out. */
export function tabAddress(
  tab: TabName,
  query: Record<string, string | number | undefined> = {},
): string {
  const params = new URLSearchParams({ tab });
  for (const [name, value] of Object.entries(query)) {
    if (value && !(name === 'page' && value === 1)) params.set(name, String(value));
  }
  return `/pro/dashboard?${params.toString()}`;
}

/** The page that an address asks for; the first, when it makes no sense. */
export function pageIn(params: URLSearchParams): number {
  const page = params.get('page') ?? '';
  return /^[1-9]\d{0,3}$/.test(page) ? Number(page) : 1;
}
