import { testEngine } from '@belle-heure/local-database';
import { ensureChromium } from '../ensure-chromium';
import { succeeds } from '../succeeds';

/** `npm run faults`: breaks throw-away sites while they are in use, and checks what is left. */
export async function main(signal: AbortSignal): Promise<void> {
  if (testEngine() !== 'postgres') {
    throw new Error('Faults are played on PostgreSQL: install its programs, or set POSTGRES_BIN.');
  }
  await ensureChromium(signal);
  const command = [
    'playwright test --config playwright.faults.config.mjs',
    ...process.argv.slice(2),
  ];
  if (!(await succeeds(command.join(' '), signal))) throw new Error('A fault left its mark.');
}
