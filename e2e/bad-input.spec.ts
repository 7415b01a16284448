import type { Stack } from '@belle-heure/stack';
import { test as base, expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { site } from './access/people';
import { TABLES } from './access/tables';
import { WORKSPACE } from './access/workspace';
import { faultsOfFrames } from './bad-input/frames';
import { PAGES } from './bad-input/pages';
import { Player } from './bad-input/player';
import { DEEPER } from './bad-input/rows';
import { startTestStack } from './support/stack';

const { BAD_INPUT_SEED } = process.env;
const PLAN = BAD_INPUT_SEED
  ? { seed: Number(BAD_INPUT_SEED), perRoute: Infinity }
  : { seed: 2027, perRoute: 2 };
const PLAYERS = 3;

// Extreme values that are accepted would spoil the shared stack. A fixture of the worker gives this
// file a process of its own, in which the access tables can be pointed at another.
const test = base.extend<object, { stack: Stack }>({
  stack: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const stack = await startTestStack({ demo: true });
      process.env.E2E_BASE_URL = stack.url;
      process.env.E2E_MAILBOX_URL = stack.standIns?.url;
      await use(stack);
      await stack.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

function loggedErrors({ logsFolder }: Stack): string[] {
  return readdirSync(logsFolder)
    .flatMap((file) => readFileSync(join(logsFolder, file), 'utf8').split('\n'))
    .filter((line) => /^\{"level":"(error|fatal)"/.test(line));
}

test('invalid and extreme requests get an answer or a French refusal, and break nothing', async ({
  stack,
}) => {
  if (BAD_INPUT_SEED) test.setTimeout(30 * 60_000);
  const tables = [WORKSPACE, ...TABLES, PAGES, DEEPER];
  const players = Array.from({ length: PLAYERS }, () => new Player(PLAN));
  await Promise.all(players.map((player) => player.play(tables)));
  const faults = players.flatMap((player) => player.faults);

  const { token } = await site.createClient();
  faults.push(...(await faultsOfFrames(PLAN.seed, 5 * PLAN.perRoute, token)));
  expect.soft(faults).toEqual([]);

  // An accepted value goes on to other services, in events.
  await stack.settle().finally(() => expect(loggedErrors(stack)).toEqual([]));
});
