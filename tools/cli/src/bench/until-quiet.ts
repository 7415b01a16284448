import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const WINDOW_MS = 2_000;
const LONGEST_WAIT_MS = 30_000;
const QUIET_PERCENT = 10;

function processorTime(): { busy: number; idle: number } {
  return cpus().reduce(
    (sum, { times }) => ({
      busy: sum.busy + times.user + times.nice + times.sys + times.irq,
      idle: sum.idle + times.idle,
    }),
    { busy: 0, idle: 0 },
  );
}

/**
 * Waits for the servers to finish what they have in hand, such as the demo's events, since
 * it would count against what is measured. Gives the percentage of the processors still in use.
 */
export async function untilQuiet(signal: AbortSignal): Promise<number> {
  for (let waited = WINDOW_MS; ; waited += WINDOW_MS) {
    const before = processorTime();
    await sleep(WINDOW_MS, undefined, { signal });
    const after = processorTime();
    const busy = after.busy - before.busy;
    const percent = Math.round((100 * busy) / (busy + after.idle - before.idle));
    if (percent <= QUIET_PERCENT || waited >= LONGEST_WAIT_MS) return percent;
  }
}
