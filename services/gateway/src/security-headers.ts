import { OVERRIDE_HEADER, overrideOrigin } from '@belle-heure/contracts';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { IncomingMessage, ServerResponse, type OutgoingHttpHeaders } from 'node:http';
import { Socket } from 'node:net';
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

/** They are the same in every reply, so Helmet is run once, on a blank one. */
function headersOf(settings: GatewaySettings): OutgoingHttpHeaders {
  const tiles = tilesOf(settings);
  const setHeaders = helmet({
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
  const blank = new ServerResponse(new IncomingMessage(new Socket()));
  setHeaders(blank.req, blank, () => undefined);
  return blank.getHeaders();
}

export function addSecurityHeaders(server: FastifyInstance, settings: GatewaySettings): void {
  const headers = { ...headersOf(settings) };
  server.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
  allowOverrides(server);
}
