import {
  addHealthRoutes,
  createHttpServer,
  type Environment,
  type Logger,
} from '@belle-heure/service-kit/process';
import type { FastifyInstance } from 'fastify';
import { addAssetRoutes } from './assets/asset-routes';
import { addFaviconRoutes } from './assets/favicon';
import { addReportRoute } from './environment/report-route';
import { addPageRoutes } from './pages/page-routes';
import type { ReleaseStore } from './releases/release-store';
import { Renderers } from './rendering/renderers';
import type { ShellSettings } from './settings';

interface ShellServerOptions {
  settings: ShellSettings;
  /** What the settings were read from. */
  env: Environment;
  logger: Logger;
  releases: ReleaseStore;
  /** The script of the processes that run server bundles. */
  workerPath: string;
}

export async function createShellServer(options: ShellServerOptions): Promise<FastifyInstance> {
  const { settings, env, logger, releases, workerPath } = options;
  const server = createHttpServer(logger);
  const renderers = new Renderers(releases, { workerPath, timeoutMs: settings.RENDER_TIMEOUT_MS });
  server.addHook('onClose', () => renderers.stop());

  addHealthRoutes(server, { releases: () => releases.current() });
  addReportRoute(server, settings, env);
  addFaviconRoutes(server);
  await addAssetRoutes(server, releases, settings);
  await addPageRoutes(server, { settings, releases, renderers });
  renderers.warmUp(await releases.current());
  return server;
}
