import { useSearchParams } from 'react-router-dom';
import { pageIn, tabAddress } from '../../dashboard/tab-address';

/** The page of one of a record's lists, and the address of its others. The rest of the address stays. */
export function useSectionPage(name: string): [number, (page: number) => string] {
  const [params] = useSearchParams();
  const current = pageIn(new URLSearchParams({ page: params.get(name) ?? '' }));
  const hrefFor = (page: number): string =>
    tabAddress('clients', { ...Object.fromEntries(params), [name]: page > 1 ? page : undefined });
  return [current, hrefFor];
}
