import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { processesNaming } from './process-table';

const GRACE_MS = 5_000;

/**
 * A word to put in the command line of the processes that work for a folder. It follows the
 * folder when it is moved, and differs for a copy.
 */
export function markerOf(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `belle-heure-${createHash('sha256').update(`${dev}:${ino}`).digest('hex').slice(0, 12)}`;
}

/**
 * Ends the processes that a crashed run left working for a folder. They stop by themselves when
 * their parent dies, so they first get time to do that. The caller must be the folder's only user.
 */
export async function endLeftovers(folder: string): Promise<void> {
  const marker = markerOf(folder);
  const started = performance.now();
  for (let pids = processesNaming(marker); pids.length > 0; pids = processesNaming(marker)) {
    const waited = performance.now() - started;
    if (waited > 2 * GRACE_MS) {
      throw new Error(`Process ${pids.join(', ')} still uses ${folder} and cannot be stopped.`);
    }
    if (waited > GRACE_MS) pids.forEach(kill);
    await sleep(50);
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // Already gone, or another user's: the caller's next look tells which.
  }
}
