import type { Access } from '@belle-heure/contracts';
import type { FastifyInstance } from 'fastify';
import { setTimeout as delay } from 'node:timers/promises';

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

/** /healthz says that the process runs; /readyz that it can serve. */
export function addHealthRoutes(server: FastifyInstance, checks: ReadinessChecks = {}): void {
  const options = { config: { access: 'public' as const } };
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
