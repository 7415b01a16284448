export const MAP_TILES_PATH = '/api/map-tiles';

export interface MapTiles {
  /** With `{z}`, `{x}` and `{y}`. */
  url: string;
  /** HTML, from the operator's settings. */
  attribution: string;
}

/** What the gateway answers at MAP_TILES_PATH. */
export interface MapTilesAnswer {
  /** Null when the operator turned them off. */
  tiles: MapTiles | null;
}
