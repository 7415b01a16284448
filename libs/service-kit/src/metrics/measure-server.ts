import type { FastifyInstance } from 'fastify';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { countTakenSockets } from '../process/upgrades';
import type { Reading } from './reading';

const READ_TIMEOUT_MS = 2000;
const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const METHODS = new Set(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']);

/** No label holds anything that a caller chose, so the number of series is bounded. */
function measureRequests(server: FastifyInstance, registry: Registry): void {
  const requests = new Counter({
    name: 'belleheure_http_requests_total',
    help: 'Requests answered.',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const durations = new Histogram({
    name: 'belleheure_http_request_duration_seconds',
    help: 'Time taken to answer a request.',
    labelNames: ['method', 'route'],
    buckets: BUCKETS,
    registers: [registry],
  });
  server.addHook('onResponse', (request, reply, done) => {
    const method = METHODS.has(request.method) ? request.method : 'other';
    const route = request.routeOptions.url ?? 'unmatched';
    requests.inc({ method, route, status: reply.statusCode });
    durations.observe({ method, route }, reply.elapsedTime / 1000);
    done();
  });
}

function socketReadings({ server }: FastifyInstance): Reading[] {
  return [
    {
      name: 'belleheure_open_connections',
      help: 'Connections open to the process, WebSockets included.',
      read: promisify(server.getConnections.bind(server)),
    },
    {
      name: 'belleheure_open_websockets',
      help: 'WebSockets that the process holds or carries.',
      read: () => countTakenSockets(server),
    },
  ];
}

/** One that cannot be read is left out, so that an outage of the database hides no other figure. */
function addGauge(registry: Registry, reading: Reading): void {
  const gauge: Gauge = new Gauge({
    name: reading.name,
    help: reading.help,
    registers: [registry],
    async collect() {
      const value = await Promise.race([
        Promise.resolve(reading.read()).catch(() => undefined),
        delay(READ_TIMEOUT_MS, undefined, { ref: false }),
      ]);
      if (value === undefined) gauge.remove({});
      else gauge.set(value);
    },
  });
}

export function measureServer(server: FastifyInstance, readings: Reading[]): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  measureRequests(server, registry);
  for (const reading of [...socketReadings(server), ...readings]) addGauge(registry, reading);
  return registry;
}
