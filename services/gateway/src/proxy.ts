import { routesByService, type Route } from '@belle-heure/contracts';
import { REQUEST_ID_HEADER, sendError, unavailable } from '@belle-heure/service-kit/process';
import httpProxy, { type FastifyHttpProxyOptions } from '@fastify/http-proxy';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { retryDelay } from './retries';
import type { Upstream } from './upstreams';

declare module 'fastify' {
  interface FastifyContextConfig {
    upstream?: string;
  }
}

const UPSTREAM_TIMEOUT_MS = 30_000;
/** Shorter than a drain, so that no connection is left to a replica by the time that it stops. */
const IDLE_CONNECTION_MS = 1000;

const CONNECTIONS = {
  headersTimeout: UPSTREAM_TIMEOUT_MS,
  bodyTimeout: UPSTREAM_TIMEOUT_MS,
  keepAliveTimeout: IDLE_CONNECTION_MS,
  keepAliveMaxTimeout: IDLE_CONNECTION_MS,
};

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

export function forwardingHeaders(
  request: Pick<FastifyRequest, 'id' | 'ip' | 'host' | 'protocol'>,
): Record<string, string> {
  return {
    [REQUEST_ID_HEADER]: request.id,
    'x-forwarded-for': request.ip,
    'x-forwarded-host': request.host,
    'x-forwarded-proto': request.protocol,
  };
}

export async function forwardTo(server: FastifyInstance, upstream: Upstream): Promise<void> {
  for (const prefix of upstream.prefixes) {
    const proxy: FastifyHttpProxyOptions = {
      upstream: upstream.url,
      prefix,
      rewritePrefix: prefix,
      config: { upstream: upstream.name },
      proxyPayloads: false,
      disableRequestLogging: true,
      disableCache: true,
      undici: CONNECTIONS,
      handler: ({ body, headers }, reply, destination, options) =>
        reply.from(destination, {
          ...options,
          body,
          contentType: headers['content-type'] ?? 'application/octet-stream',
        }),
      replyOptions: {
        retryDelay: ({ err, req, attempt }) => retryDelay(req.method, err, attempt),
        // These describe the connection to the service, not the visitor's.
        rewriteHeaders: ({ connection, 'keep-alive': keepAlive, ...headers }) => headers,
        rewriteRequestHeaders: (request, { expect, forwarded, ...headers }) => ({
          ...headers,
          'transfer-encoding': undefined,
          ...forwardingHeaders(request),
        }),
        onError: (reply) => {
          const http = reply as FastifyReply;
          sendError(unavailable(), http.request, http);
        },
      },
    };
    await server.register(httpProxy, proxy);
    // Routes of their own, so that no other shares their larger limit.
    for (const { method, path, upload } of UPLOAD_ROUTES) {
      if (prefix === '' || !path.startsWith(`${prefix}/`)) continue;
      await server.register(httpProxy, {
        ...proxy,
        httpMethods: [method],
        routes: [path.slice(prefix.length)],
        config: { upstream: upstream.name, upload },
      });
    }
  }
}
