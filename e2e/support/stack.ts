import { testEngine } from '@belle-heure/local-database';
import {
  migrate,
  NOTHING_OUTSIDE,
  startStack,
  type Stack,
  type StackOptions,
} from '@belle-heure/stack';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where the clock of a test stack starts: Monday 1 March 2027, 8:00 in Paris. */
export const STACK_START = new Date('2027-03-01T08:00:00+01:00');

function optionsFor(dataDir: string, options: Partial<StackOptions>): StackOptions {
  return {
    dataDir,
    clock: STACK_START,
    ...options,
    database: { engine: testEngine(), durable: false, ...options.database },
    env: { ...NOTHING_OUTSIDE, ...options.env },
  };
}

/** Unlike Node's copy, this one keeps the files' owner, which PostgreSQL insists on. */
function copyFolder(from: string, to: string): void {
  execFileSync('cp', ['-Rp', `${from}/.`, to]);
}

/** Makes the two data folders that the stacks of this run start from: migrated, and with the demo. */
export async function prepareTemplates(options: Partial<StackOptions>): Promise<void> {
  const templates = mkdtempSync(join(tmpdir(), 'belle-heure-templates-'));
  process.once('exit', () => rmSync(templates, { recursive: true, force: true }));
  const [empty, demo] = [join(templates, 'empty'), join(templates, 'demo')];
  await migrate(optionsFor(empty, options));
  copyFolder(empty, demo);
  // With rate limits on, as `npm start` loads it.
  const stack = await startStack(optionsFor(demo, { report: options.report, demo: true }));
  await stack.stop();
  process.env.E2E_TEMPLATES = templates;
  process.env.E2E_DEMO_CLOCK = stack.now().toISOString();
}

/** A stack in a throw-away folder, which `stop` removes. It has no demo data unless asked. */
export async function startTestStack(options: Partial<StackOptions> = {}): Promise<Stack> {
  const dataDir = mkdtempSync(join(tmpdir(), 'belle-heure-e2e-'));
  const { engine, url } = options.database ?? {};
  const templates = engine || url ? undefined : process.env.E2E_TEMPLATES;
  if (templates) copyFolder(join(templates, options.demo ? 'demo' : 'empty'), dataDir);
  const stack = await startStack(
    optionsFor(dataDir, {
      // A copied demo's clock goes on from where its load left it.
      ...(templates && options.demo && { clock: new Date(process.env.E2E_DEMO_CLOCK!) }),
      ...options,
      // Every test comes from one address.
      env: { RATE_LIMITS: 'off', ...options.env },
    }),
  );
  return {
    ...stack,
    async stop() {
      await stack.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
