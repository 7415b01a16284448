import {
  fastify,
  LogController,
  type FastifyHttpOptions,
  type FastifyInstance,
  type FastifyServerOptions,
  type ConnectionError,
} from 'fastify';
import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Reading } from '../metrics/reading';
import { notFound } from './api-error';
import { isDraining } from './draining';
import { httpRefusal, PROBLEM_TYPE, problemOf, sendError } from './error-reply';
import type { Logger } from './logger';
import { StartupError, type ProcessSettings } from './settings';
import { WebSocketAwareRequest } from './upgrades';

export const REQUEST_ID_HEADER = 'x-request-id';
export const MAX_BODY_BYTES = 100 * 1024;

const UNREADABLE_STATUSES: Record<string, number> = {
  HPE_HEADER_OVERFLOW: 431,
  ERR_HTTP_REQUEST_TIMEOUT: 408,
};

/** Answers what Node could not parse as HTTP, where there is no request or reply to work with. */
function refuseUnreadable(error: ConnectionError, socket: Socket): void {
  if (!socket.writable) return void socket.destroy();
  const problem = problemOf(httpRefusal(UNREADABLE_STATUSES[error.code] ?? 400), randomUUID());
  const body = JSON.stringify(problem);
  socket.end(
    `HTTP/1.1 ${problem.status} ${problem.title}\r\nConnection: close\r\n` +
      `Content-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    () => socket.destroy(),
  );
}

export function serverOptions(logger: Logger): FastifyHttpOptions<Server> {
  return {
    http: { IncomingMessage: WebSocketAwareRequest },
    loggerInstance: logger,
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    genReqId: ({ headers }) => {
      const given = headers[REQUEST_ID_HEADER];
      return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
    },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    // While stopping, requests already on an open connection are served, not refused.
    return503OnClosing: false,
    frameworkErrors: sendError,
    clientErrorHandler: refuseUnreadable,
  };
}

/** Returns the request id, and logs one line a request: never its query, headers or body. */
export function traceRequests(server: FastifyInstance): void {
  server.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });
  server.addHook('onResponse', ({ log, method, url }, reply, done) => {
    const [path] = url.split('?', 1);
    const entry = { method, path, status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
    log[path === '/healthz' || path === '/readyz' ? 'debug' : 'info'](entry, 'request');
    done();
  });
}

/** Once stopping, ends each connection after its reply; an idle one would hold the process up. */
export function drainOnClose(server: FastifyInstance): void {
  // A caller that is told so never sends a request down a connection that is being closed.
  server.addHook('onSend', (_request, reply, _payload, done) => {
    if (isDraining()) reply.header('connection', 'close');
    done();
  });
  server.addHook('onResponse', (_request, _reply, done) => {
    if (!server.server.listening) setImmediate(() => server.server.closeIdleConnections());
    done();
  });
}

/** A Fastify server with our logs, limits and error replies, for a process that needs no Nest. */
export function createHttpServer(
  logger: Logger,
  options?: FastifyServerOptions,
  onError = sendError,
): FastifyInstance {
  const server = fastify({ ...serverOptions(logger), ...options });
  traceRequests(server);
  drainOnClose(server);
  server.setErrorHandler(onError);
  server.setNotFoundHandler((request, reply) => sendError(notFound(), request, reply));
  return server;
}

/** Resolves to the port in use, a free one when PORT is 0. `readings` add to the metrics. */
export async function listen(
  server: FastifyInstance,
  { HOST, PORT, METRICS_PORT }: Pick<ProcessSettings, 'HOST' | 'PORT' | 'METRICS_PORT'>,
  readings: Reading[] = [],
): Promise<number> {
  if (METRICS_PORT === PORT) throw new StartupError('Wrong settings: METRICS_PORT is also PORT.');
  if (METRICS_PORT !== undefined) {
    // A process without metrics never loads their library.
    const { listenForScrapes } = await import('../metrics/metrics-listener');
    await listenForScrapes(server, { host: HOST, port: METRICS_PORT }, readings);
  }
  await server.listen({ host: HOST, port: PORT });
  return (server.server.address() as AddressInfo).port;
}
