import { endOf } from '@belle-heure/local-database';
import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { CACHE, WORKSPACE } from '../workspace';

const LOG_FILE = join(CACHE, 'build.log');
const LINES_SHOWN = 40;

/** Runs Nx quietly. If it fails, the error ends with the last of what it wrote. */
export async function runNx(args: string[], signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const log = openSync(LOG_FILE, 'w');
  const program = join(WORKSPACE, 'node_modules/.bin/nx');
  const nx = spawn(process.execPath, [program, ...args, '--outputStyle=static'], {
    cwd: WORKSPACE,
    // The cache does not know of NODE_ENV, so a build must not depend on it.
    env: { ...process.env, NODE_ENV: undefined, NX_ISOLATE_PLUGINS: 'false' },
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  const abandon = (): void => void nx.kill();
  signal?.addEventListener('abort', abandon);
  await endOf(nx);
  signal?.removeEventListener('abort', abandon);
  signal?.throwIfAborted();
  if (nx.exitCode === 0) return;
  const lines = stripVTControlCharacters(readFileSync(LOG_FILE, 'utf8')).split(/\s*\n/);
  throw new Error([`The build failed (see ${LOG_FILE}):`, ...lines.slice(-LINES_SHOWN)].join('\n'));
}
