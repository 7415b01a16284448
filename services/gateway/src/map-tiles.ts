import { MAP_TILES_PATH, type MapTiles, type MapTilesAnswer } from '@belle-heure/contracts';
import type { FastifyInstance } from 'fastify';
import type { GatewaySettings } from './config';

export function tilesOf(settings: GatewaySettings): MapTiles | null {
  const { MAP_TILES_URL: url, MAP_TILES_ATTRIBUTION: attribution } = settings;
  return url === 'off' ? null : { url, attribution };
}

/** The gateway says where the tiles are, because its security policy is what lets them load. */
export function addMapTilesRoute(server: FastifyInstance, settings: GatewaySettings): void {
  server.get(MAP_TILES_PATH, (): MapTilesAnswer => ({ tiles: tilesOf(settings) }));
}
