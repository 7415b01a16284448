import { ADMIN_PAGE_SIZE, MAX_ADMIN_SEARCH_LENGTH, MAX_COUNTED_ROWS } from '@belle-heure/contracts';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Filter } from './list-shape';

type Changes = Record<string, string | undefined>;

export interface ListAddress {
  /** For the route: search, sort, direction and filters. What the list doesn't know is left out. */
  query: Changes & { sort: string; direction: 'asc' | 'desc' };
  page: number;
  /** The row whose detail is shown. */
  openId: string | null;
  hrefWith: (changes: Changes) => string;
  /** Another search, filter or order, from its first page. */
  refine: (changes: Changes, replace?: boolean) => void;
  closeDetail: () => void;
}

const LAST_PAGE = MAX_COUNTED_ROWS / ADMIN_PAGE_SIZE;

function accepts({ options }: Filter, value: string): boolean {
  return options ? Object.hasOwn(options, value) : /^2\d{3}-\d\d-\d\d$/.test(value);
}

/** The first of `sorts` is the default. */
export function useListAddress(sorts: [string, ...string[]], filters: Filter[]): ListAddress {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const params = new URLSearchParams(search);
  const chosen = filters.flatMap((filter): [string, string][] => {
    const value = params.get(filter.name) ?? '';
    return accepts(filter, value) ? [[filter.name, value]] : [];
  });

  function hrefWith(changes: Changes): string {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    return `${pathname}?${next}`.replace(/\?$/, '');
  }

  return {
    query: {
      ...Object.fromEntries(chosen),
      search: params.get('search')?.slice(0, MAX_ADMIN_SEARCH_LENGTH) || undefined,
      sort: sorts.find((sort) => sort === params.get('sort')) ?? sorts[0],
      direction: params.get('direction') === 'asc' ? 'asc' : 'desc',
    },
    page: Math.min(Math.max(Math.trunc(Number(params.get('page'))) || 1, 1), LAST_PAGE),
    openId: params.get('id'),
    hrefWith,
    refine: (changes, replace) =>
      void navigate(hrefWith({ ...changes, page: undefined, id: undefined }), { replace }),
    closeDetail: () => void navigate(hrefWith({ id: undefined }), { replace: true }),
  };
}
