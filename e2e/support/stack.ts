import { testEngine } from '@belle-heure/local-database';
import { NOTHING_OUTSIDE, startStack, type Stack, type StackOptions } from '@belle-heure/stack';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where the clock of a test stack starts: Monday 1 March 2027, 8:00 in Paris. */
export const STACK_START = new Date('2027-03-01T08:00:00+01:00');

/** A stack in a throw-away folder, which `stop` removes. It has no demo data unless asked. */
export async function startTestStack(options: Partial<StackOptions> = {}): Promise<Stack> {
  const dataDir = mkdtempSync(join(tmpdir(), 'belle-heure-e2e-'));
  const stack = await startStack({
    dataDir,
    clock: STACK_START,
    ...options,
    database: { engine: testEngine(), durable: false, ...options.database },
    // Every test comes from one address.
    env: { ...NOTHING_OUTSIDE, RATE_LIMITS: 'off', ...options.env },
  });
  return {
    ...stack,
    async stop() {
      await stack.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
