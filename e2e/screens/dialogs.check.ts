import { expect, test, type Page } from '@playwright/test';
import { AuthScreen } from '../support/screens/auth-screen';
import { ADDRESSES } from './addresses';
import { watchRequests } from './inspect';
import { DATA, demo, firstLink, OUTAGE, viewerOf } from './viewer';

const DEPTH = 2;

/**
 * The first control of each kind in the top dialog, or else in the page: buttons, and links that
 * only change the query. A kind is a style with a wording, or with the query's keys. `press`
 * clicks the one of that kind.
 */
function controls(page: Page, press?: string): Promise<string[]> {
  return page.evaluate((press) => {
    const scope = [...document.querySelectorAll('main, dialog[open]')].at(-1)!;
    const kinds = new Map<string, HTMLElement>();
    for (const control of scope.querySelectorAll<HTMLElement>('button:enabled, a[href]')) {
      const isLink = control instanceof HTMLAnchorElement;
      if (!control.checkVisibility() || control.closest('nav')) continue;
      if (isLink && control.pathname !== location.pathname) continue;
      const name = control.innerText.trim() || control.ariaLabel!.split(/\s/)[0]!;
      if (name === 'Déconnexion') continue;
      if (scope.matches('dialog') && /^(Fermer|Annuler)$/.test(name)) continue;
      const word = /\d/.test(name) ? '' : name;
      const keys = isLink && [...new URLSearchParams(control.search).keys()].join();
      const kind = `${control.className} ${isLink ? keys : word}`;
      if (!kinds.has(kind)) kinds.set(kind, control);
    }
    if (press) kinds.get(press)?.click();
    return [...kinds.keys()];
  }, press);
}

for (const [who, account] of [
  ['client', 'client'],
  ['owner', 'pro'],
  ['admin', 'admin'],
] as const) {
  test(`the ${who}’s dialogs @journey`, async ({ page }) => {
    await new AuthScreen(page).visitAs(demo(account), '/legal');
    const addresses = [...ADDRESSES[who]];
    if (who === 'client') {
      const service = await firstLink(page, '/services', '/services/');
      addresses.push(service, '/careers', await firstLink(page, '/messages', '/messages?'));
    }
    // Every button is pressed, so nothing may be written.
    await page.route(DATA, (route) =>
      route.request().method() === 'GET' ? route.fallback() : route.fulfill(OUTAGE),
    );
    const view = await viewerOf(page, { fullPage: false });
    const untilQuiet = watchRequests(page);
    const titles = () => page.locator('dialog[open] > div > h2').allInnerTexts();
    const place = async () => [page.url(), ...(await titles())].join();
    const seen = new Set<string>();

    const press = async (kind: string) => {
      await controls(page, kind);
      await untilQuiet(200);
    };
    const explore = async (address: string, path: string[]) => {
      const [start, above] = [await place(), await titles()];
      for (const kind of await controls(page)) {
        await press(kind);
        const title = (await titles()).at(-1);
        if (title && !above.includes(title) && !seen.has(title)) {
          seen.add(title);
          await view('dialog', who, address, title);
          if (path.length + 1 < DEPTH) await explore(address, [...path, kind]);
        }
        if ((await titles()).length > above.length) await page.keyboard.press('Escape');
        if ((await place()) !== start) await open(address, path);
      }
    };
    const open = async (address: string, path: string[]) => {
      await page.goto(address);
      await untilQuiet(300);
      for (const kind of path) await press(kind);
    };

    for (const address of addresses) {
      await open(address, []);
      await explore(address, []);
    }
    expect(seen.size).toBeGreaterThan(5);
  });
}
