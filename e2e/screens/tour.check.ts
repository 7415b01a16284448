import { expect, test, type Page } from '@playwright/test';
import type { Person } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { ADDRESSES } from './addresses';
import { watchRequests } from './inspect';
import { DATA, demo, firstLink, OUTAGE, viewerOf } from './viewer';

type Who = keyof typeof ADDRESSES;

const TOURS: [
  state: 'full' | 'empty' | 'loading' | 'failing',
  Who,
  () => Person | Promise<Person> | null,
][] = [
  ['full', 'visitor', () => null],
  ['full', 'client', () => demo('client')],
  ['full', 'owner', () => demo('pro')],
  ['full', 'admin', () => demo('admin')],
  ['empty', 'client', () => new SiteApi().createClient()],
  ['empty', 'owner', () => new SiteApi().signUpSalon()],
  ['loading', 'client', () => demo('client')],
  ['loading', 'owner', () => demo('pro')],
  ['loading', 'admin', () => demo('admin')],
  ['failing', 'client', () => demo('client')],
  ['failing', 'owner', () => demo('pro')],
  ['failing', 'admin', () => demo('admin')],
];

/** The pages whose address holds an id, by the first link to each. */
async function detailPages(page: Page): Promise<string[]> {
  const service = await firstLink(page, '/services', '/services/');
  const establishment = await firstLink(page, service, '/etablissements/');
  return [service, establishment, await firstLink(page, '/blog', '/blog/')];
}

for (const [state, who, person] of TOURS) {
  test(`the ${who}’s screens, ${state} @journey`, async ({ page, request }, { project }) => {
    const account = await person();
    if (account) await new AuthScreen(page).visitAs(account, '/legal');
    const addresses = [...ADDRESSES[who], ...(account ? [] : await detailPages(page))];
    if (state === 'failing') await page.route(DATA, (route) => route.fulfill(OUTAGE));
    if (state === 'loading') await page.route(DATA, () => undefined);
    const view = await viewerOf(page, { fullPage: true });
    const untilQuiet = watchRequests(page, state === 'loading' ? DATA : undefined);
    const links = new Set<string>();

    for (const address of addresses) {
      await page.goto(address);
      await untilQuiet();
      if (state === 'failing') {
        // A form that needs no data has nothing to say.
        const outcome = page.getByRole('main').locator('[role=alert], form').first();
        await expect.soft(outcome, address).toBeVisible({ timeout: 5000 });
      }
      for (const link of await view(state, who, address)) links.add(link);
    }

    links.delete('/nulle-part');
    for (const link of project.name === 'desktop' ? links : []) {
      expect.soft((await request.head(link)).status(), link).toBe(200);
    }
  });
}
