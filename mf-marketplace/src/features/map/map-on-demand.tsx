import { lazy, Suspense, useSyncExternalStore, type ReactElement } from 'react';
import { MapSkeleton } from './map-skeleton';
import type { ResultsMapProps } from './results-map';

const ResultsMap = lazy(() => import('./results-map'));

const neverChanges = () => (): void => undefined;

/** Downloads Leaflet when the map is shown, and never on the server, where it cannot run. */
export function MapOnDemand(props: ResultsMapProps): ReactElement {
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  if (!inBrowser) return <MapSkeleton />;
  return (
    <Suspense fallback={<MapSkeleton />}>
      <ResultsMap {...props} />
    </Suspense>
  );
}
