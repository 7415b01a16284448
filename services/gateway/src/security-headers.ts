import { OVERRIDE_HEADER, overrideOrigin } from '@belle-heure/contracts';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { GatewaySettings } from './config';
import { tilesOf } from './map-tiles';

const POLICY_HEADER = 'content-security-policy';

/** For the one browser that takes a remote from its own machine. The shell's server says which. */
function allowOverrides(server: FastifyInstance): void {
  server.addHook('onSend', (_request, reply, payload, done) => {
    const port = Number(reply.getHeader(OVERRIDE_HEADER));
    if (Number.isInteger(port)) {
      const policy = String(reply.getHeader(POLICY_HEADER));
      const widened = policy.replace(/(default|connect|img)-src/g, `$& ${overrideOrigin(port)}`);
      reply.header(POLICY_HEADER, widened);
    }
    done(null, payload);
  });
}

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
  allowOverrides(server);
}
