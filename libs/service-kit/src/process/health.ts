import type { Access } from '@belle-heure/contracts';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import { setTimeout as delay } from 'node:timers/promises';
import { isDraining } from './draining';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
}

const CHECK_TIMEOUT_MS = 3000;

/** By name, what must answer for the process to be ready. A check fails by rejecting. */
export type ReadinessChecks = Record<string, () => Promise<unknown>>;

function passes(check: () => Promise<unknown>): Promise<boolean> {
  return Promise.race([
    check().then(
      () => true,
      () => false,
    ),
    delay(CHECK_TIMEOUT_MS, false, { ref: false }),
  ]);
}

const failWhileDraining: onRequestHookHandler = (_request, reply, done) => {
  if (isDraining())
    reply.code(503).header('cache-control', 'no-store').send({ status: 'stopping' });
  else done();
};

/** /healthz says that the process runs, and is staying; /readyz that it can also serve. */
export function addHealthRoutes(server: FastifyInstance, checks: ReadinessChecks = {}): void {
  const options = { config: { access: 'public' as const }, onRequest: failWhileDraining };
  server.get('/healthz', options, () => ({ status: 'ok' }));
  server.get('/readyz', options, async (_request, reply) => {
    const results = await Promise.all(
      Object.entries(checks).map(async ([name, check]) => [name, await passes(check)] as const),
    );
    const ready = results.every(([, passed]) => passed);
    reply.code(ready ? 200 : 503).header('cache-control', 'no-store');
    return { status: ready ? 'ok' : 'unavailable', checks: Object.fromEntries(results) };
  });
}
