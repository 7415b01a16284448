import { testEngine } from '@belle-heure/local-database';
import { allFinished, buildWhatIsStale } from '@belle-heure/stack';
import { report } from '../report';
import { ensureChromium } from '../ensure-chromium';
import { succeeds } from '../succeeds';

const ON_PGLITE = 'on PGlite, where races are not exercised';

/** `npm test`: every check, the quickest first, up to the first that fails. */
export async function main(signal: AbortSignal): Promise<void> {
  if (process.argv.length > 2) {
    throw new Error('`npm test` takes no argument: use `npx jest` or `npx playwright test`.');
  }
  const step = async (title: string, command: string): Promise<void> => {
    report(title);
    if (!(await succeeds(command, signal))) throw new Error(`Failed: ${command}`);
  };
  const where = testEngine() === 'postgres' ? 'on PostgreSQL' : ON_PGLITE;

  // ESLint keeps one core busy for as long as these keep another.
  const checkAndBuild = async (): Promise<void> => {
    await step('Checking types', 'npm run --silent typecheck');
    await step('Checking formatting', 'prettier --check .');
    await step('Checking the interfaces', 'npm run --silent interfaces check');
    await buildWhatIsStale({ report, signal });
    await step('Checking the package', 'npm run --silent test:install -- --offline');
  };
  await allFinished([step('Checking lint', 'npm run --silent lint'), checkAndBuild()]);
  await step(`Running Jest, ${where}`, 'jest');
  const browser = await ensureChromium(signal);
  await step(`Running the browser tests in ${browser}, ${where}`, 'playwright test');
  console.log(`\nEverything passed, ${where}.`);
}
