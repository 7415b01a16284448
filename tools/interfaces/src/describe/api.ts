import { routesByService } from '@belle-heure/contracts';
import { describeRoutes } from '@belle-heure/service-kit';
import { loadSource } from './load-source';

/** What the gateway serves at /api/openapi.json, made by the same code. */
export function describeApi(): object {
  const merge = loadSource('services/gateway/src/openapi.ts').mergeOpenApi as (
    parts: object[],
  ) => object;
  return merge(
    Object.entries(routesByService).map(([service, routes]) => describeRoutes(service, routes)),
  );
}
