import { startTimeOf } from '@belle-heure/local-database';
import { randomBytes, randomInt } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const LEAVING = 'leaving';

export interface Lock {
  /** Makes others wait for the release instead of giving up. */
  announceRelease(): void;
  release(): void;
}

export class LockedError extends Error {
  constructor(readonly pid: number) {
    super(`Locked by process ${pid}.`);
  }
}

/**
 * A lock that a crash cannot leave shut. Each contender writes a claim named after its process,
 * and holds the lock if it then sees no claim of another process that is still alive.
 */
export async function acquireLock(
  folder: string,
  { patienceMs, signal }: { patienceMs: number; signal?: AbortSignal },
): Promise<Lock> {
  mkdirSync(folder, { recursive: true });
  const own = `${claimPrefix(process.pid)}${randomBytes(4).toString('hex')}`;
  const release = (): void => rmSync(join(folder, own), { force: true });
  const deadline = performance.now() + patienceMs;
  for (;;) {
    writeFileSync(join(folder, own), '');
    const rival = liveClaims(folder).find((claim) => claim !== own);
    if (!rival) {
      return { release, announceRelease: () => mark(join(folder, own)) };
    }
    release();
    if (performance.now() > deadline && !isLeaving(join(folder, rival))) {
      throw new LockedError(parseInt(rival, 10));
    }
    await sleep(randomInt(50, 150), undefined, { signal });
  }
}

function claimPrefix(pid: number): string {
  return `${pid}-${startTimeOf(pid)?.replace(/\W/g, '') ?? 'dead'}-`;
}

function liveClaims(folder: string): string[] {
  return readdirSync(folder).filter((claim) => {
    if (!/^\d+-\w+-\w+$/.test(claim)) return false;
    const alive = claim.startsWith(claimPrefix(parseInt(claim, 10)));
    if (!alive) rmSync(join(folder, claim), { force: true });
    return alive;
  });
}

function mark(claim: string): void {
  try {
    writeFileSync(claim, LEAVING, { flag: 'r+' });
  } catch {
    // Released already, or its folder was deleted.
  }
}

function isLeaving(claim: string): boolean {
  try {
    return readFileSync(claim, 'utf8') === LEAVING;
  } catch {
    return true; // It has just left.
  }
}
