import type { Place } from '@belle-heure/contracts';
import { circleMarker, control, map as leafletMap, type LatLngTuple, type Map } from 'leaflet';
import 'leaflet/dist/leaflet.css?on-demand';
import styles from './map.module.css';

export const MAX_ZOOM = 18;
const FRANCE: LatLngTuple = [46.6, 2.4];
const FRANCE_ZOOM = 6;
const PLACE_ZOOM = 12;

export function createMap(element: HTMLElement): Map {
  const map = leafletMap(element, {
    center: FRANCE,
    zoom: FRANCE_ZOOM,
    minZoom: 0,
    maxZoom: MAX_ZOOM,
    zoomControl: false,
    // Leaflet ends a zoom's animation on a timer, which throws if the map is gone by then.
    zoomAnimation: false,
    fadeAnimation: false,
  });
  map.attributionControl.setPrefix(false);
  control.zoom({ zoomInTitle: 'Zoomer', zoomOutTitle: 'Dézoomer' }).addTo(map);
  control.scale({ imperial: false }).addTo(map);
  return map;
}

/** Centres the map on the searched place and marks it, or on France. Returns what removes the mark. */
export function showPlace(map: Map, place: Place | null): (() => void) | undefined {
  if (!place?.position) {
    map.setView(FRANCE, FRANCE_ZOOM, { animate: false });
    return undefined;
  }
  const centre: LatLngTuple = [place.position.latitude, place.position.longitude];
  map.setView(centre, PLACE_ZOOM, { animate: false });
  // Leaflet reads a string as HTML.
  const name = Object.assign(document.createElement('span'), { textContent: place.label });
  const dot = circleMarker(centre, { radius: 6, interactive: false, className: styles.place })
    .bindTooltip(name, {
      permanent: true,
      direction: 'bottom',
      pane: 'shadowPane',
      offset: [0, 20],
      className: styles.placeName,
    })
    .addTo(map);
  return () => void dot.remove();
}
