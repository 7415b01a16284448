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
import { PromotedReleases } from './releases/promoted-releases';
import type { ReleaseStore, Site } from './releases/release-store';
import { Renderers } from './rendering/renderers';
import type { ShellSettings } from './settings';

interface ShellServerOptions {
  settings: ShellSettings;
  /** What the settings were read from. */
  env: Environment;
  logger: Logger;
  /** The shell, and the remotes that came with it. */
  built: ReleaseStore;
  /** Between two readings of what is promoted. */
  pollMs?: number;
  /** The script of the processes that run server bundles. */
  workerPath: string;
}

export async function createShellServer(options: ShellServerOptions): Promise<FastifyInstance> {
  const { settings, env, logger, built, pollMs, workerPath } = options;
  const server = createHttpServer(logger);
  const serviceUrl = settings.RELEASES_URL;
  const hasPeers = settings.APP_MODE === 'production';
  const onRefresh = (site: Site): Promise<void> => renderers.follow(site);
  const releases = new PromotedReleases(built, { serviceUrl, logger, hasPeers, pollMs, onRefresh });
  const renderers = new Renderers(releases, { workerPath, timeoutMs: settings.RENDER_TIMEOUT_MS });
  server.addHook('onClose', () => {
    renderers.stop();
    return releases.stop();
  });

  addHealthRoutes(server, {
    releases: () =>
      releases.settled ? releases.current() : Promise.reject(new Error('Not heard yet.')),
  });
  addReportRoute(server, settings, env);
  addFaviconRoutes(server);
  await addAssetRoutes(server, releases, settings);
  await addPageRoutes(server, { settings, releases, renderers });
  await renderers.follow(await releases.current());
  return server;
}
