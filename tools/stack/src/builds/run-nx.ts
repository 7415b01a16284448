import { endOf } from '@belle-heure/local-database';
import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { CACHE, WORKSPACE } from '../workspace';

const LOG_FILE = join(CACHE, 'build.log');
const LINES_SHOWN = 25;
const STACK_FRAME = /^\s+(at |\d+: )/;

/** Runs Nx quietly. If it fails, the error ends with the start of the failed task's output. */
export async function runNx(args: string[], signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const log = openSync(LOG_FILE, 'w');
  const program = join(WORKSPACE, 'node_modules/.bin/nx');
  const nx = spawn(process.execPath, [program, ...args, '--outputStyle=static-failures-only'], {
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
  throw new Error(
    `The build failed (see ${LOG_FILE}):\n${excerpt(readFileSync(LOG_FILE, 'utf8'))}`,
  );
}

function excerpt(log: string): string {
  const lines = stripVTControlCharacters(log)
    .split('\n')
    .filter((line) => line.trim() !== '' && !STACK_FRAME.test(line));
  const firstOutput = lines.findIndex((line) => line.startsWith('> node '));
  return lines
    .slice(firstOutput + 1)
    .slice(0, LINES_SHOWN)
    .join('\n');
}
