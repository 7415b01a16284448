import type { Marker as Establishment } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { divIcon, icon, marker, type Map as LeafletMap, type Marker } from 'leaflet';
import Supercluster from 'supercluster';
import { MAX_ZOOM } from './create-map';
import styles from './map.module.css';
import pinUrl from './pin.svg';

const SIZE = 44;
const PIN = icon({ iconUrl: pinUrl, iconSize: [SIZE, SIZE], iconAnchor: [SIZE / 2, SIZE - 2] });

export interface Selection {
  /** Several when they share an address, which no zoom would part. */
  establishments: Establishment[];
  marker: Marker;
}

/** Keeps the markers of the visible area on the map, grouped. Returns what removes them. */
export function addClusteredMarkers(
  map: LeafletMap,
  establishments: Establishment[],
  onSelect: (selection: Selection) => void,
): () => void {
  const index = new Supercluster<Establishment>({
    maxZoom: MAX_ZOOM,
    radius: 50,
    extent: 256,
  }).load(
    establishments.map((properties) => ({
      type: 'Feature',
      properties,
      geometry: { type: 'Point', coordinates: [properties.longitude, properties.latitude] },
    })),
  );
  const shown = new Map<string | number, Marker>();

  function onActivation(target: Marker, act: () => void): Marker {
    return target.on('click', act).on('keydown', ({ originalEvent }) => {
      if (originalEvent.key !== 'Enter' && originalEvent.key !== ' ') return;
      originalEvent.preventDefault();
      act();
    });
  }

  function pinOf(establishment: Establishment): Marker {
    const { latitude, longitude, providerName: name } = establishment;
    const pin = marker([latitude, longitude], { icon: PIN, alt: name, title: name });
    return onActivation(pin, () => onSelect({ establishments: [establishment], marker: pin }));
  }

  function groupOf(id: number, count: number, [lng = 0, lat = 0]: number[]): Marker {
    const group = marker([lat, lng], {
      icon: divIcon({ html: String(count), iconSize: [SIZE, SIZE], className: styles.cluster }),
    });
    group.on('add', () =>
      group.getElement()?.setAttribute('aria-label', plural(count, 'établissement')),
    );
    return onActivation(group, () => {
      const zoom = index.getClusterExpansionZoom(id);
      if (zoom > MAX_ZOOM) {
        const members = index.getLeaves(id, Infinity).map(({ properties }) => properties);
        return onSelect({ establishments: members, marker: group });
      }
      // The group is about to go, and the focus with it.
      map.getContainer().focus({ preventScroll: true });
      map.setView([lat, lng], zoom);
    });
  }

  /** Markers that stay in view are left alone, so that they keep the focus. */
  function refresh(): void {
    const area = map.getBounds().pad(0.2);
    const gone = new Map(shown);
    const visible = index.getClusters(
      [area.getWest(), area.getSouth(), area.getEast(), area.getNorth()],
      map.getZoom(),
    );
    for (const { properties, geometry } of visible) {
      const isGroup = 'cluster_id' in properties;
      const key = isGroup ? properties.cluster_id : properties.providerId;
      if (gone.delete(key)) continue;
      const added = isGroup
        ? groupOf(properties.cluster_id, properties.point_count, geometry.coordinates)
        : pinOf(properties);
      shown.set(key, added.addTo(map));
    }
    for (const [key, stale] of gone) {
      stale.remove();
      shown.delete(key);
    }
  }

  map.on('moveend', refresh);
  refresh();
  return () => {
    map.off('moveend', refresh);
    shown.forEach((one) => one.remove());
  };
}
