import { useSearchParams } from 'react-router-dom';
import { pageIn, tabAddress, type TabName } from './tab-address';

/** The page of one of a screen's lists, and the address of its others. The rest of the address stays. */
export function useSectionPage(tab: TabName, name: string): [number, (page: number) => string] {
  const [params] = useSearchParams();
  const current = pageIn(new URLSearchParams({ page: params.get(name) ?? '' }));
  const hrefFor = (page: number): string =>
    tabAddress(tab, { ...Object.fromEntries(params), [name]: page > 1 ? page : undefined });
  return [current, hrefFor];
}
