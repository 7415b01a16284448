import { routesByService, type Route } from '@belle-heure/contracts';
import { ApiError, unavailable } from '@belle-heure/service-kit/process';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { exchange, type Answer } from './exchange';
import { forwardedRequest, HOP_HEADERS } from './forwarded-request';
import { retryDelay } from './retries';
import type { Upstream } from './upstreams';

declare module 'fastify' {
  interface FastifyContextConfig {
    upstream?: string;
  }
}

/** For one part, on one gateway replica. A longer queue would only be answered too late to matter. */
export const MAX_REQUESTS_IN_HAND = 256;
const UPSTREAM_TIMEOUT_MS = 30_000;
/** Shorter than a drain, so that no connection is left to a replica by the time that it stops. */
const IDLE_CONNECTION_MS = 1000;

const CONNECTIONS = {
  headersTimeout: UPSTREAM_TIMEOUT_MS,
  bodyTimeout: UPSTREAM_TIMEOUT_MS,
  keepAliveTimeout: IDLE_CONNECTION_MS,
  keepAliveMaxTimeout: IDLE_CONNECTION_MS,
};

const METHODS = ['DELETE', 'GET', 'HEAD', 'OPTIONS', 'PATCH', 'POST', 'PUT'];

const UPLOAD_ROUTES = Object.values(routesByService)
  .flatMap((routes) => Object.values<Route>(routes))
  .filter(({ upload }) => upload);

/**
 * Bodies are read whole and passed on byte for byte: the size limit then holds whatever the
 * request claims, and a slow sender never occupies a service.
 */
export function bufferBodies(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
}

function overloaded(): ApiError {
  const message = 'Le site est très demandé en ce moment. Veuillez réessayer dans un instant.';
  return new ApiError(503, 'service_unavailable', message, { retryAfterSeconds: 2 });
}

async function answerTo(request: FastifyRequest, pool: Pool): Promise<Answer> {
  const forwarded = forwardedRequest(request);
  for (let attempt = 0; ; attempt += 1) {
    try {
      return await exchange(pool, forwarded);
    } catch (err) {
      const delay = retryDelay(request.method, err as Error, attempt);
      if (delay === null) {
        request.log.warn({ err }, 'no answer');
        throw unavailable();
      }
      await sleep(delay);
    }
  }
}

export function forwardTo(server: FastifyInstance, { name, url, prefixes }: Upstream): void {
  const pool = new Pool(new URL(url).origin, CONNECTIONS);
  server.addHook('onClose', () => pool.destroy());
  let inHand = 0;

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (inHand >= MAX_REQUESTS_IN_HAND) throw overloaded();
    inHand += 1;
    const { status, headers, body } = await answerTo(request, pool).finally(() => (inHand -= 1));
    for (const header in headers) {
      if (!HOP_HEADERS.has(header)) reply.header(header, headers[header]);
    }
    return reply.code(status).send(body);
  }

  for (const prefix of prefixes) {
    for (const path of [prefix || '/', `${prefix}/*`]) {
      server.route({ method: METHODS, url: path, config: { upstream: name }, handler });
    }
    // Routes of their own, so that no other shares their larger limit.
    for (const { method, path, upload } of UPLOAD_ROUTES) {
      if (prefix === '' || !path.startsWith(`${prefix}/`)) continue;
      server.route({ method, url: path, config: { upstream: name, upload }, handler });
    }
  }
}
