import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** Collects console errors and warnings, uncaught errors, failed requests and CSP violations. */
export async function collectFaults(page: Page): Promise<string[]> {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) faults.push(message.text());
  });
  // A violation that the script catches, as zod's probe for eval does, reaches no console.
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  return faults;
}

/** Left to itself, the builder sends and runs a megabyte of script twice for every check. */
async function axeFor(page: Page): Promise<AxeBuilder> {
  if (page.frames().length > 1) return new AxeBuilder({ page, axeSource: AXE });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  // The legacy mode spares the extra tab that frames need.
  return new AxeBuilder({ page, axeSource: 'undefined' }).setLegacyMode();
}

/** No axe violation, and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  const axe = await axeFor(page);
  // Every rule runs. This only spares describing what passes.
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const { width } = page.viewportSize()!;
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
}
