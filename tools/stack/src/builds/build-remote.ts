import { endOf } from '@belle-heure/local-database';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { requireSources, WORKSPACE } from '../workspace';

const BUILDER = join(WORKSPACE, 'libs/remote-kit/build/build-app.mjs');

/** Builds one remote, in view, and not into dist: a local site would serve that at once. */
export async function buildRemote(
  project: string,
  output: string,
  signal: AbortSignal,
): Promise<void> {
  requireSources('Building a remote');
  if (!existsSync(join(project, 'app.json'))) {
    throw new Error(`${project} is not a remote's folder: it has no app.json.`);
  }
  const builder = spawn(process.execPath, [BUILDER, resolve(project), output], {
    cwd: WORKSPACE,
    env: { ...process.env, NODE_ENV: undefined },
    stdio: ['ignore', process.stderr, process.stderr],
  });
  const abandon = (): void => void builder.kill();
  signal.addEventListener('abort', abandon);
  await endOf(builder);
  signal.removeEventListener('abort', abandon);
  signal.throwIfAborted();
  if (builder.exitCode !== 0) throw new Error(`The build of ${project} failed.`);
}
