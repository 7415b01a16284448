import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';

interface Fixtures {
  /** Declares refusals that the test provokes, which Chromium logs as console errors. */
  allowStatuses: (...statuses: number[]) => void;
  /** A second person, in a browser of their own with the same screen. */
  otherPage: Page;
  watchConsole: (context: BrowserContext) => void;
  allowed: Set<number>;
}

/** Playwright's `test`, failing on any console error or uncaught exception. */
export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  allowed: async ({}, use) => use(new Set()),
  allowStatuses: async ({ allowed }, use) =>
    use((...statuses) => statuses.forEach((status) => allowed.add(status))),
  watchConsole: async ({ allowed }, use) => {
    const errors: string[] = [];
    await use((context) => {
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('console', (message) => {
        const text = message.text();
        const status = Number(/responded with a status of (\d+)/.exec(text)?.[1]);
        // React also logs the refusal when a boundary turns it into an error state.
        const provoked = allowed.has(status) || (allowed.size > 0 && text.startsWith('ApiError'));
        if (message.type() !== 'error' || provoked) return;
        errors.push(`${text} (${message.location().url})`);
      });
    });
    expect(errors, 'console errors').toEqual([]);
  },
  context: async ({ context, watchConsole }, use) => {
    watchConsole(context);
    await use(context);
  },
  otherPage: async ({ browser, watchConsole }, use) => {
    const context = await browser.newContext();
    watchConsole(context);
    await use(await context.newPage());
    await context.close();
  },
});
