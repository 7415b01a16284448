import type { Page, Request } from '@playwright/test';

/** The names of the enabled buttons that neither submit a form nor have a handler. */
export function deadButtons(page: Page): Promise<string[]> {
  return page.locator('button:enabled').evaluateAll((buttons: HTMLButtonElement[]) =>
    buttons
      .filter((button) => {
        const [, props] = Object.entries(button).find(([key]) => /^__reactProps/.test(key)) ?? [];
        const handled = Object.keys(props ?? {}).some((name) => /^on/.test(name) && props[name]);
        const submits = button.form && button.type !== 'button';
        return props && !handled && !submits && !button.popoverTargetElement;
      })
      .map((button) => button.ariaLabel ?? button.innerText),
  );
}

/** The links to this site, and apart, those to a place in this page that is not there. */
export function linksOf(page: Page): Promise<{ inner: string[]; deadAnchors: string[] }> {
  return page.locator('a').evaluateAll((links: HTMLAnchorElement[]) => {
    const own = links.filter((link) => link.origin === location.origin && !link.role);
    const isAnchor = (link: HTMLAnchorElement) => link.getAttribute('href')?.startsWith('#');
    return {
      inner: own.filter((link) => !isAnchor(link)).map((link) => link.pathname),
      deadAnchors: own
        .filter((link) => isAnchor(link) && !document.getElementById(link.hash.slice(1)))
        .map((link) => link.href),
    };
  });
}

/** Resolves once no request has been in flight for a moment, and a heading is shown. */
export function watchRequests(page: Page, unanswered?: RegExp) {
  const inFlight = new Set<Request>();
  let changedAt = 0;
  const track = (change: (request: Request) => unknown) => (request: Request) => {
    change(request);
    changedAt = performance.now();
  };
  page.on(
    'request',
    track((request) => unanswered?.test(request.url()) || inFlight.add(request)),
  );
  page.on(
    'requestfinished',
    track((request) => inFlight.delete(request)),
  );
  page.on(
    'requestfailed',
    track((request) => inFlight.delete(request)),
  );
  page.on('domcontentloaded', () => inFlight.clear());
  return async (moment = 400) => {
    changedAt = Math.max(changedAt, performance.now() - moment / 2);
    await page.locator('h1').first().waitFor({ state: 'attached' });
    while (inFlight.size > 0 || performance.now() - changedAt < moment)
      await page.waitForTimeout(25);
  };
}
