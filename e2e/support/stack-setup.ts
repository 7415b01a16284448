import { testEngine } from '@belle-heure/local-database';
import { findChromium } from '@belle-heure/stack';
import { chromium, type FullConfig } from '@playwright/test';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { prepareTemplates, startTestStack } from './stack';

type TearDown = () => Promise<void>;

export function chooseChromium(): void {
  const browser = findChromium(chromium.executablePath());
  if (!browser) throw new Error('No Chromium was found: run `npm test`, or set CHROMIUM_PATH.');
  process.env.CHROMIUM_PATH = browser;
}

/** Starts the demo stack that the specs share, unless E2E_BASE_URL names one that is running. */
export default async function setUp({ projects }: FullConfig): Promise<TearDown | undefined> {
  chooseChromium();
  if (process.env.E2E_BASE_URL) return undefined;

  const report = (line: string): void => console.log(`• ${line}`);
  if (testEngine() === 'pglite') report('Tests run on PGlite: races are not exercised');
  await prepareTemplates({ build: true, report });
  const stack = await startTestStack({ demo: true, report });
  process.env.E2E_BASE_URL = stack.url;
  process.env.E2E_MAILBOX_URL = stack.standIns?.url;
  return async () => {
    try {
      cpSync(stack.logsFolder, join(projects[0]!.outputDir, 'stack-logs'), { recursive: true });
    } finally {
      await stack.stop();
    }
  };
}
