import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from '../process';

/**
 * Periodic work on whatever has come due. Every replica runs it, so it must be safe to run twice
 * at once. It reads the due times afresh each round, so it is never stale.
 */
export interface Sweep {
  readonly everyMs: number;
  run(): Promise<void>;
}

/** Returns a function that stops the sweeps, once their current rounds have ended. */
export function startSweeps(sweeps: Sweep[], logger: Logger): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = sweeps.map(async (sweep) => {
    while (!signal.aborted) {
      await sweep.run().catch((err: unknown) => {
        logger.error({ err, sweep: sweep.constructor.name }, 'sweep failed');
      });
      await delay(sweep.everyMs, undefined, { signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
