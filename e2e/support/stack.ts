import { testEngine } from '@belle-heure/local-database';
import { NOTHING_OUTSIDE, startStack, type Stack, type StackOptions } from '@belle-heure/stack';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where the clock of a test stack starts: Monday 1 March 2027, 8:00 in Paris. */
export const STACK_START = new Date('2027-03-01T08:00:00+01:00');

function startIn(dataDir: string, options: Partial<StackOptions>): Promise<Stack> {
  return startStack({
    dataDir,
    clock: STACK_START,
    ...options,
    database: { engine: testEngine(), durable: false, ...options.database },
    env: { ...NOTHING_OUTSIDE, ...options.env },
  });
}

/** Loads the demo once for this run, with rate limits on, as `npm start` does. */
export async function prepareDemo(options: Partial<StackOptions>): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'belle-heure-demo-'));
  process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  const stack = await startIn(dataDir, { ...options, demo: true });
  await stack.stop();
  process.env.E2E_DEMO_DIR = dataDir;
  process.env.E2E_DEMO_CLOCK = stack.now().toISOString();
}

/** Returns the time that the prepared demo's clock had reached, if there is one to copy. */
function copyDemo(dataDir: string): Date | undefined {
  const { E2E_DEMO_DIR, E2E_DEMO_CLOCK } = process.env;
  if (!E2E_DEMO_DIR || !E2E_DEMO_CLOCK) return undefined;
  // Unlike Node's copy, this one keeps the files' owner, which PostgreSQL insists on.
  execFileSync('cp', ['-Rp', `${E2E_DEMO_DIR}/.`, dataDir]);
  return new Date(E2E_DEMO_CLOCK);
}

/** A stack in a throw-away folder, which `stop` removes. It has no demo data unless asked. */
export async function startTestStack(options: Partial<StackOptions> = {}): Promise<Stack> {
  const dataDir = mkdtempSync(join(tmpdir(), 'belle-heure-e2e-'));
  const copiedAt = options.demo && !options.database ? copyDemo(dataDir) : undefined;
  const stack = await startIn(dataDir, {
    clock: copiedAt ?? STACK_START,
    ...options,
    // Every test comes from one address.
    env: { RATE_LIMITS: 'off', ...options.env },
  });
  return {
    ...stack,
    async stop() {
      await stack.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
