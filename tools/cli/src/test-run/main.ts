import { testEngine } from '@belle-heure/local-database';
import { allFinished, buildWhatIsStale } from '@belle-heure/stack';
import { report } from '../report';
import { ensureChromium } from '../ensure-chromium';
import { succeeds } from '../succeeds';

const ON_PGLITE = 'on PGlite, where races are not exercised';

/** `npm test`: every check. None starts once one has failed. */
export async function main(signal: AbortSignal): Promise<void> {
  if (process.argv.length > 2) {
    throw new Error('`npm test` takes no argument: use `npx jest` or `npx playwright test`.');
  }
  let failure: Error | undefined;
  const step = async (title: string, command: string, yielding = false): Promise<void> => {
    if (failure) throw failure;
    report(title);
    if (await succeeds(command, signal, { yielding })) return;
    throw (failure ??= new Error(`Failed: ${command}`));
  };
  const where = testEngine() === 'postgres' ? 'on PostgreSQL' : ON_PGLITE;

  // These never time out, so they can use the moments when the tests are waiting.
  const readTheCode = async (): Promise<void> => {
    await step('Checking lint', 'npm run --silent lint', true);
    await step('Checking types', 'npm run --silent typecheck', true);
    await step('Checking formatting', 'prettier --check .', true);
  };
  const runTheCode = async (): Promise<void> => {
    await step('Checking the interfaces', 'npm run --silent interfaces check');
    await buildWhatIsStale({ report, signal }).catch((error: Error) => {
      throw (failure ??= error);
    });
    await step('Checking the package', 'npm run --silent test:install -- --offline');
    await step(`Running Jest, ${where}`, 'jest');
    const browser = await ensureChromium(signal);
    await step(`Running the browser tests in ${browser}, ${where}`, 'playwright test');
  };
  await allFinished([readTheCode(), runTheCode()]);
  console.log(`\nEverything passed, ${where}.`);
}
