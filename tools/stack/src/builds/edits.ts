import { setTimeout as sleep } from 'node:timers/promises';
import { differences, type Snapshot } from './snapshot';

/** Polling behaves alike on every system, in containers and with editors that save by rename. */
const POLL_MS = 300;

/** Yields the files that changed since this call, then since the last yield, until aborted. */
export function editsOf(take: () => Snapshot, signal: AbortSignal): AsyncIterable<string[]> {
  async function* since(seen: Snapshot): AsyncIterable<string[]> {
    while (await sleep(POLL_MS, true, { signal }).catch(() => false)) {
      const latest = take();
      const edits = differences(seen, latest);
      seen = latest;
      if (edits.length > 0) yield edits;
    }
  }
  return since(take());
}
