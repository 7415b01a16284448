import { lazy, Suspense, useSyncExternalStore, type ReactElement } from 'react';
import type { Filters } from '../search/filters';
import { MapSkeleton } from './map-skeleton';

const ResultsMap = lazy(() => import('./results-map'));

const neverChanges = () => (): void => undefined;

/** Downloads Leaflet when the map is shown, and never on the server, where it cannot run. */
export function MapOnDemand({ filters }: { filters: Filters }): ReactElement {
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  if (!inBrowser) return <MapSkeleton />;
  return (
    <Suspense fallback={<MapSkeleton />}>
      <ResultsMap filters={filters} />
    </Suspense>
  );
}
