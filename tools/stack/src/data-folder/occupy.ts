import { endLeftovers } from '@belle-heure/local-database';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { acquireLock, LockedError, type Lock } from '../folder-lock';
import type { DataFolder } from './data-folder';

/** Long enough for a launcher whose npm was killed to notice, and announce that it is stopping. */
const PATIENCE_MS = 1000;
const MAX_LOG_BYTES = 10 * 1024 * 1024;

export class FolderInUseError extends Error {}

/** Creates and locks the folder, and ends the processes that a crashed stack left working for it. */
export async function occupy(folder: DataFolder, signal?: AbortSignal): Promise<Lock> {
  const lock = await createAndLock(folder, signal).catch((cause: unknown) => {
    if (cause instanceof LockedError) {
      throw new FolderInUseError(
        `The data folder ${folder.root} is locked by another stack (process ${cause.pid}): stop it, or set DATA_DIR to another folder.`,
      );
    }
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    throw new Error(
      `The data folder ${folder.root} cannot be written to (${code}): set DATA_DIR to a folder of your own.`,
    );
  });
  try {
    await endLeftovers(folder.root);
    rmSync(folder.path('run'), { recursive: true, force: true });
    setLargeLogsAside(folder);
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  }
}

async function createAndLock(folder: DataFolder, signal?: AbortSignal): Promise<Lock> {
  mkdirSync(folder.root, { recursive: true });
  // It holds secrets, and may be anywhere in a checkout.
  const isEmpty = readdirSync(folder.root).length === 0;
  mkdirSync(folder.path('logs'), { recursive: true, mode: 0o700 });
  const lock = await acquireLock(folder.path('lock'), { patienceMs: PATIENCE_MS, signal });
  if (isEmpty) folder.write('.gitignore', '*');
  return lock;
}

function setLargeLogsAside(folder: DataFolder): void {
  for (const name of readdirSync(folder.path('logs'))) {
    const file = folder.path(`logs/${name}`);
    if (name.endsWith('.log') && statSync(file).size > MAX_LOG_BYTES) renameSync(file, `${file}.1`);
  }
}
