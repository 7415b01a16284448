import type { Access, ProcessReport } from '@belle-heure/contracts';
import type { INestApplicationContext } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import { guardRoutes } from '../access/guard';
import { KeyCache } from '../access/key-cache';
import { consumeInbox } from '../events/inbox';
import { describeRoutes } from '../http/openapi';
import { queueReadings } from '../metrics/queue-readings';
import {
  addHealthRoutes,
  createLogger,
  listen,
  readSettings,
  reportProcess,
  type Environment,
  type Logger,
  type RunningServer,
} from '../process';
import type { ServiceDefinition, ServiceSettings } from './definition';
import { bindHandlers } from './handlers';
import { createNestApp } from './nest-app';
import { openResources, type Resources } from './resources';
import { startSweeps } from './sweeps';

export interface ServedRoute {
  method: string;
  path: string;
  access: Access | undefined;
}

export interface RunningService extends RunningServer {
  app: INestApplicationContext;
  /** Every route that the server answers, however it was added. */
  routes: ServedRoute[];
}

function recordRoutes(server: FastifyInstance): ServedRoute[] {
  const routes: ServedRoute[] = [];
  server.addHook('onRoute', ({ method, url, config }) => {
    routes.push({ method: String(method), path: url, access: config?.access });
  });
  return routes;
}

async function serve<Settings extends ServiceSettings>(
  definition: ServiceDefinition<Settings>,
  settings: Settings,
  resources: Resources,
  logger: Logger,
  report: ProcessReport,
): Promise<RunningService> {
  const { name, replicas, sweeps = [] } = definition;
  const { dataSource, boss, clock } = resources;

  const app = await createNestApp(resources.rootModule, logger);
  const server = app.getHttpAdapter().getInstance();
  const routes = recordRoutes(server);
  const keys = new KeyCache(definition.keys(settings, app), logger);
  guardRoutes(server, keys.getKey, clock, definition.publishers?.(app));
  await app.init();
  // Routes added after Nest's share its error filter.
  await definition.extendServer?.(server, app);
  addHealthRoutes(server, { database: () => dataSource.query('SELECT 1') });
  server.get('/openapi.json', { config: { access: 'public' } }, () =>
    describeRoutes(name, definition.routes),
  );
  const { reportEnvironment: reporting } = definition.routes;
  if (reporting) server.get(reporting.path, { config: { access: reporting.access } }, () => report);
  await keys.refresh();

  const subscriptions = bindHandlers(definition, app);
  if (subscriptions.length > 0) {
    await consumeInbox(boss, { service: name, subscriptions, replicas, dataSource, logger });
  }
  const port = await listen(server, settings, queueReadings(name, dataSource));
  const stopSweeps = startSweeps(
    sweeps.map((sweep) => app.get(sweep)),
    logger,
  );
  const stop = async (): Promise<void> => {
    await Promise.all([app.close(), stopSweeps()]);
    await resources.close();
    logger.info('stopped');
  };
  return { port, stop, app, routes };
}

export async function startService<Settings extends ServiceSettings>(
  definition: ServiceDefinition<Settings>,
  env: Environment,
  logDestination?: DestinationStream,
): Promise<RunningService> {
  const settings = readSettings(definition.settings, env);
  const logger = createLogger(definition.name, settings, logDestination);
  const report = reportProcess(definition.settings, settings, env, definition.advise?.(settings));
  const resources = await openResources(definition, settings, logger);
  return serve(definition, settings, resources, logger, report).catch(async (error: unknown) => {
    await resources.close();
    throw error;
  });
}
