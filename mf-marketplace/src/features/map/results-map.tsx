import type { ApiResponse } from '@belle-heure/remote-kit';
import { Alert, ErrorState } from '@belle-heure/ui';
import type { Map } from 'leaflet';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { searchAddress, type Filters } from '../search/filters';
import { addBackground } from './background';
import { addClusteredMarkers, type Selection } from './clustered-markers';
import { createMap, showPlace } from './create-map';
import { MapPopup } from './map-popup';
import { MapSkeleton } from './map-skeleton';
import styles from './map.module.css';
import { PopupContent } from './popup-content';
import { useMarkers, useTiles } from './queries';

export interface ResultsMapProps {
  filters: Filters;
  /** Whether the page already says that free times could not be checked. */
  isNoticeShown: boolean;
}

export default function ResultsMap({ filters, isNoticeShown }: ResultsMapProps): ReactElement {
  const { data, isError, refetch } = useMarkers(filters);
  if (!data && isError) {
    return <ErrorState title="Impossible de charger la carte" onRetry={() => void refetch()} />;
  }
  if (!data) return <MapSkeleton />;
  return (
    <>
      {data.markers.length === 0 && (
        <Alert className={styles.notice}>
          Aucun établissement à placer sur la carte. Essayez de modifier vos critères de recherche.
        </Alert>
      )}
      {data.when?.notice && !isNoticeShown && (
        <Alert tone="warning" className={styles.notice}>
          {data.when.notice}
        </Alert>
      )}
      <LeafletMap key={searchAddress('', filters)} filters={filters} {...data} />
    </>
  );
}

type LeafletMapProps = ApiResponse<'GET /api/catalogue/markers'> & { filters: Filters };

function LeafletMap({ filters, markers, place }: LeafletMapProps): ReactElement {
  const tiles = useTiles();
  const [map, setMap] = useState<Map>();
  const [selection, setSelection] = useState<Selection>();

  const mount = useCallback((element: HTMLDivElement) => {
    const created = createMap(element);
    setMap(created);
    return () => void created.remove();
  }, []);
  // In this order, so that no tile is asked for a view that is about to change.
  useEffect(() => map && showPlace(map, place), [map, place]);
  useEffect(
    () => (map && tiles !== undefined ? addBackground(map, tiles) : undefined),
    [map, tiles],
  );
  useEffect(() => map && addClusteredMarkers(map, markers, setSelection), [map, markers]);

  return (
    <>
      <div ref={mount} role="region" aria-label="Carte des résultats" className={styles.frame} />
      {map && selection && (
        <MapPopup map={map} selection={selection}>
          <PopupContent
            key={selection.establishments.map(({ providerId }) => providerId).join()}
            establishments={selection.establishments}
            filters={filters}
          />
        </MapPopup>
      )}
    </>
  );
}
