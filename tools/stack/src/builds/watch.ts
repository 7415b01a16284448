import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { allFinished } from '../all-finished';
import type { Report } from '../options';
import { bundleOf, forEachPart, PART_NAMES, PARTS, type PartName } from '../processes/parts';
import type { Stack } from '../stack';
import { buildWhatIsStale } from './build';
import { editsOf } from './edits';
import { snapshotSources } from './snapshot';

const MAX_FILES_NAMED = 200;

/** Rebuilds what each change affects and restarts the parts whose bundle differs, until aborted. */
export async function watchSources(
  stack: Stack,
  report: Report,
  signal: AbortSignal,
): Promise<void> {
  const serving = forEachPart(hashOfBundle);
  const unbuilt = new Set<string>();
  for await (const edits of editsOf(snapshotSources, signal)) {
    for (const path of edits) unbuilt.add(path);
    try {
      const changed = unbuilt.size > MAX_FILES_NAMED ? undefined : [...unbuilt];
      await buildWhatIsStale({ report, signal, changed });
      unbuilt.clear();
      await restartOutdated(stack, serving, report);
      report('Up to date');
    } catch (error) {
      if (!signal.aborted) report(`${(error as Error).message}\nWaiting for the next change`);
    }
  }
}

async function restartOutdated(
  stack: Stack,
  serving: Record<PartName, string>,
  report: Report,
): Promise<void> {
  const built = forEachPart(hashOfBundle);
  const outdated = PART_NAMES.filter((name) => built[name] !== serving[name]);
  if (outdated.length === 0) return;
  report(`Restarting ${outdated.join(', ')}`);
  const restart = async (name: PartName): Promise<void> => {
    serving[name] = '';
    await stack.processes[name].stop();
    if (PARTS[name].hasSchema) await stack.migrate([name]);
    await stack.processes[name].start();
    serving[name] = built[name];
  };
  await allFinished(outdated.filter((name) => name !== 'shell').map(restart));
  // Open pages reload when the shell server comes back, so it goes last, changed or not.
  await restart('shell');
}

/** Of every file beside the main one too, since a part may run workers. */
function hashOfBundle(name: PartName): string {
  const folder = dirname(bundleOf(name));
  const scripts = readdirSync(folder).filter((file) => file.endsWith('.js'));
  const hash = createHash('sha256');
  for (const file of scripts.sort()) hash.update(readFileSync(join(folder, file)));
  return hash.digest('hex');
}
