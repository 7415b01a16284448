import { endOf } from '@belle-heure/local-database';
import { WORKSPACE } from '@belle-heure/stack';
import { spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';

/**
 * Runs a program of the workspace or of the system, in view. Resolves to whether it succeeded.
 * One that is `yielding` takes only the processor time that others leave.
 */
export async function succeeds(
  command: string,
  signal: AbortSignal,
  { yielding = false } = {},
): Promise<boolean> {
  signal.throwIfAborted();
  const [program = '', ...args] = command.split(' ');
  const PATH = [join(WORKSPACE, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const child = spawn(program, args, {
    cwd: WORKSPACE,
    // Jest sets NODE_ENV only if it is missing, and no test may reach the user's own database.
    env: { ...process.env, PATH, NODE_ENV: undefined, DATABASE_URL: undefined },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  if (yielding && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const interrupt = (): void => void child.kill('SIGINT');
  signal.addEventListener('abort', interrupt);
  await endOf(child);
  signal.removeEventListener('abort', interrupt);
  signal.throwIfAborted();
  return child.exitCode === 0;
}
