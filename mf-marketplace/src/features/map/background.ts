import type { MapTiles } from '@belle-heure/contracts';
import { layerGroup, polygon, tileLayer, type LatLngTuple, type Map } from 'leaflet';
import styles from './map.module.css';

const OUTLINE_CREDIT = 'Fond de carte simplifié · Natural Earth';
const OUTLINE_PANE = 'outline';
/** Under Leaflet's tiles, at 200. */
const OUTLINE_Z_INDEX = '150';
const PATIENCE_MS = 4_000;

/**
 * Draws the tiles, and the outline of France when there are none, or they fail or are slow. It lies
 * under them, so that those that do arrive still show. Returns what removes both.
 */
export function addBackground(map: Map, tiles: MapTiles | null): () => void {
  const layers = layerGroup().addTo(map);
  let outlined = false;

  async function addOutline(): Promise<void> {
    if (outlined) return;
    outlined = true;
    const { default: outline } = await import('./france-outline.json');
    if (!map.hasLayer(layers)) return;
    (map.getPane(OUTLINE_PANE) ?? map.createPane(OUTLINE_PANE)).style.zIndex = OUTLINE_Z_INDEX;
    polygon(outline as LatLngTuple[][][], {
      pane: OUTLINE_PANE,
      interactive: false,
      attribution: OUTLINE_CREDIT,
      className: styles.outline,
    }).addTo(layers);
  }
  // Without the outline the markers still work, and the next failed tile asks again.
  const fallBack = (): void => void addOutline().catch(() => (outlined = false));

  const timer = setTimeout(fallBack, tiles ? PATIENCE_MS : 0);
  if (tiles) {
    tileLayer(tiles.url, { attribution: tiles.attribution, tileSize: 256 })
      .on('tileerror', fallBack)
      .once('tileload', () => clearTimeout(timer))
      .addTo(layers);
  }
  return () => {
    clearTimeout(timer);
    layers.remove();
  };
}
