import {
  addHealthRoutes,
  admitUploads,
  createHttpServer,
  createLogger,
  listen,
  MAX_UPLOADS_IN_HAND,
  notFound,
  readSettings,
  reportProcess,
  type Environment,
  type RunningServer,
} from '@belle-heure/service-kit/process';
import { randomUUID } from 'node:crypto';
import { gatewaySettings } from './config';
import { addEnvCheckRoute } from './env-check';
import { addLiveTunnel } from './live-tunnel';
import { addMapTilesRoute } from './map-tiles';
import { addOpenApiRoute } from './openapi';
import { sendErrorOrPage } from './outage-page';
import { bufferBodies, forwardTo } from './proxy';
import { limitRates } from './rate-limits';
import { addSecurityHeaders } from './security-headers';
import { ask, servicesOf, shellOf } from './upstreams';

export async function startGateway(env: Environment): Promise<RunningServer> {
  const settings = readSettings(gatewaySettings, env);
  const options = {
    trustProxy: settings.TRUSTED_PROXIES ?? false,
    // Request ids start here: one sent from outside is not believed.
    genReqId: () => randomUUID(),
  };
  const server = createHttpServer(createLogger('gateway', settings), options, sendErrorOrPage);
  const services = servicesOf(settings);
  const shell = shellOf(settings);
  const upstreams = [...services, shell];

  addSecurityHeaders(server, settings);
  if (settings.RATE_LIMITS === 'on') await limitRates(server);
  bufferBodies(server);
  // One slow sender must leave room for the others.
  admitUploads(server, MAX_UPLOADS_IN_HAND / (settings.RATE_LIMITS === 'on' ? 2 : 1));
  addHealthRoutes(
    server,
    Object.fromEntries(upstreams.map((part) => [part.name, () => ask(part, '/readyz')])),
  );
  addOpenApiRoute(server, services);
  const ownReport = reportProcess(gatewaySettings, settings, env);
  addEnvCheckRoute(server, { services, shell, ownReport });
  addMapTilesRoute(server, settings);
  addLiveTunnel(server, settings);
  server.all('/api/*', () => Promise.reject(notFound()));
  for (const upstream of upstreams) forwardTo(server, upstream);

  return { port: await listen(server, settings), stop: () => server.close() };
}
