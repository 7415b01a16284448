import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { acquireLock } from '../folder-lock';
import type { StackOptions } from '../options';
import { CACHE, HAS_SOURCES } from '../workspace';
import { runNx } from './run-nx';
import { digestOf, snapshotBuilds, snapshotSources } from './snapshot';

const STAMP = join(CACHE, 'build-stamp');

interface BuildOptions extends Pick<StackOptions, 'report' | 'signal'> {
  /** When it is known that only these files changed since the last good build. */
  changed?: string[];
}

/**
 * Builds through Nx's cache. When no source and no output has changed, Nx is not even asked: it
 * would take seconds, and rewrite dist under any other stack that runs from it.
 */
export async function buildWhatIsStale(options: BuildOptions = {}): Promise<void> {
  const { report, signal, changed } = options;
  if (!HAS_SOURCES) return;
  if (isFresh()) return report?.('The builds are up to date');
  report?.(changed ? 'Rebuilding' : 'Building what is stale (a minute or two the first time)');
  const lock = await acquireLock(join(CACHE, 'build-lock'), { patienceMs: Infinity, signal });
  try {
    if (isFresh()) return;
    const sources = snapshotSources();
    const command = changed ? ['affected', `--files=${changed.join(',')}`] : ['run-many'];
    await runNx([...command, '--targets=build'], signal);
    writeFileSync(STAMP, digestOf(sources, snapshotBuilds()));
  } finally {
    lock.release();
  }
}

function isFresh(): boolean {
  if (!existsSync(STAMP)) return false;
  return readFileSync(STAMP, 'utf8') === digestOf(snapshotSources(), snapshotBuilds());
}
