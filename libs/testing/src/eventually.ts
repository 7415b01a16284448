import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

/** Repeats a check until it stops throwing, for what happens in the background. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await delay(15);
    }
  }
}
