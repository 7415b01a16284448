import { createLogger, listen, runProcess } from '@belle-heure/service-kit/process';
import { join } from 'node:path';
import { BuiltReleases } from './releases/built-releases';
import { createShellServer } from './server';
import { readShellSettings } from './settings';

runProcess(async () => {
  const { env } = process;
  const settings = readShellSettings(env);
  const logger = createLogger('shell', settings);
  const built = await BuiltReleases.open(settings.ASSETS_DIR ?? join(__dirname, '../..'), {
    watch: settings.APP_MODE === 'local',
    logger,
  });
  const workerPath = join(__dirname, 'render-worker.js');
  const server = await createShellServer({ settings, env, logger, built, workerPath });
  return { port: await listen(server, settings), stop: () => server.close() };
});
