import { ENV_CHECK_API_PATH, MAP_TILES_PATH } from '@belle-heure/contracts';
import { unavailable } from '@belle-heure/service-kit/process';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { ask, type Upstream } from './upstreams';

const members = z.record(z.string(), z.unknown());
const partSchema = z.object({ paths: members, components: z.object({ schemas: members }) });

function probe(operationId: string, summary: string, responses: Record<number, string>): object {
  const described = Object.entries(responses).map(
    ([status, description]) => [status, { description }] as const,
  );
  return {
    get: {
      operationId: `gateway_${operationId}`,
      tags: ['gateway'],
      summary,
      'x-access': 'public',
      security: [],
      responses: Object.fromEntries(described),
    },
  };
}

const OWN_PATHS = {
  '/healthz': probe('health', 'Whether the gateway runs', { 200: 'It does' }),
  '/readyz': probe('readiness', 'Whether every part is ready', { 200: 'Yes', 503: 'No' }),
  '/api/openapi.json': probe('openApi', 'This document', { 200: 'OK', 503: 'A service is down' }),
  [ENV_CHECK_API_PATH]: probe('envCheck', 'Each part’s health, and for an admin its report', {
    200: '`{ success, message, parts }`, and for an admin `allConfigured` and `missingVars`',
  }),
  [MAP_TILES_PATH]: probe('mapTiles', 'Where the map’s tiles come from', {
    200: '`{ tiles: { url, attribution } }`, or `{ tiles: null }` when they are off',
  }),
};

export function mergeOpenApi(parts: z.infer<typeof partSchema>[]): object {
  return {
    openapi: '3.1.0',
    info: { title: 'Belle Heure', version: '1' },
    servers: [{ url: '/' }],
    paths: { ...OWN_PATHS, ...Object.fromEntries(parts.flatMap((p) => Object.entries(p.paths))) },
    components: {
      schemas: Object.fromEntries(parts.flatMap((p) => Object.entries(p.components.schemas))),
      securitySchemes: { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}

/** Asks each service for its share at every request, since services are deployed one by one. */
export function addOpenApiRoute(server: FastifyInstance, services: Upstream[]): void {
  server.get('/api/openapi.json', async (request) => {
    const parts = await Promise.all(
      services.map(async (service) => partSchema.parse(await ask(service, '/openapi.json'))),
    ).catch((err: unknown) => {
      request.log.warn({ err }, 'could not merge the OpenAPI document');
      throw unavailable();
    });
    return mergeOpenApi(parts);
  });
}
