import { ApiError, createHttpServer, type Logger } from '@belle-heure/service-kit/process';
import type { FastifyInstance } from 'fastify';

const LOCAL_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];

/** A browser also holds the redirect that follows a form to `form-action`. */
export function contentPolicy(...formOrigins: string[]): string {
  const formAction = ["'self'", ...formOrigins].join(' ');
  return `default-src 'self'; img-src data:; base-uri 'none'; form-action ${formAction}; frame-ancestors 'none'`;
}

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': contentPolicy(),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** It asks nobody to sign in, so a site whose name is made to resolve to loopback is turned away. */
export function createLocalServer(logger: Logger, ownName?: string): FastifyInstance {
  const server = createHttpServer(logger, { forceCloseConnections: true });
  server.addHook('onRequest', ({ hostname }, reply, done) => {
    reply.headers(HEADERS);
    if (LOCAL_HOSTS.includes(hostname) || hostname === ownName) done();
    else done(new ApiError(403, 'wrong_host', 'Cette page ne s’ouvre que depuis cette machine.'));
  });
  return server;
}
