// Usage: node libs/remote-kit/build/build-app.mjs <project folder> [output folder]
// Builds the shell or a remote, by default into dist/<project>, as a release (see docs/frontend.md).
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import { readApp, WORKSPACE } from './app.mjs';
import { browserConfig, serverConfig } from './webpack-config.mjs';
import { describeRelease, publishRelease } from './write-release.mjs';

/** @param {import('webpack').Configuration} config */
async function compile(config) {
  const compiler = webpack(config);
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (!stats || stats.hasErrors()) throw new Error(stats?.toString('errors-only'));
  if (stats.hasWarnings()) console.warn(stats.toString('errors-warnings'));
  return stats.compilation;
}

const project = process.argv[2] ?? '';
const app = await readApp(project);
const output = process.argv[3] ?? join(WORKSPACE, 'dist', project);
// Beside the output, so that publishing is a rename; outside it, since Nx caches it whole.
await mkdir(dirname(output), { recursive: true });
const draft = await mkdtemp(join(dirname(output), '.draft-'));

try {
  const browser = await compile(browserConfig(app, draft));
  if (app.serverEntry) await compile(serverConfig(app, app.serverEntry, draft));
  const release = await publishRelease(describeRelease(app, browser), draft, output);
  console.log(`Built ${release.name} ${release.version}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  await rm(draft, { recursive: true, force: true });
}
