import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { GatewaySettings } from './config';
import { tilesOf } from './map-tiles';

export async function addSecurityHeaders(
  server: FastifyInstance,
  settings: GatewaySettings,
): Promise<void> {
  const tiles = tilesOf(settings);
  await server.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Older Safari does not count a WebSocket to the same host as 'self'.
        connectSrc: ["'self'", new URL(settings.PUBLIC_URL).origin.replace(/^http/, 'ws')],
        imgSrc: ["'self'", 'data:', ...(tiles ? [new URL(tiles.url).origin] : [])],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    strictTransportSecurity: settings.PUBLIC_URL.startsWith('https:'),
  });
}
