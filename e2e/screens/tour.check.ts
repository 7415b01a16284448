import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { expect, test, type Page } from '@playwright/test';
import { collectFaults, expectAccessible } from '../support/page-faults';
import type { Person } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { ADDRESSES } from './addresses';
import { deadButtons, linksOf, watchRequests } from './inspect';

type Who = keyof typeof ADDRESSES;

const demo = (name: string) =>
  ({ email: `${name}@demo.example`, password: DEMO_PASSWORD }) as Person;

/** Chromium logs each refusal, and some of these screens are there to show one. */
const REFUSAL = /status of (400|404|503)|^ApiError/;
const DATA = /\/api\/(catalogue|booking|billing|messaging|identity|releases)\//;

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
  const first = async (from: string, prefix: string): Promise<string> => {
    await page.goto(from);
    return (await page.locator(`main a[href^="${prefix}"]`).first().getAttribute('href'))!;
  };
  const service = await first('/services', '/services/');
  return [service, await first(service, '/etablissements/'), await first('/blog', '/blog/')];
}

for (const [state, who, person] of TOURS) {
  test(`the ${who}’s screens, ${state} @journey`, async ({ page, request }, { project }) => {
    const account = await person();
    if (account) await new AuthScreen(page).visitAs(account, '/legal');
    const addresses = [...ADDRESSES[who], ...(account ? [] : await detailPages(page))];
    if (state === 'failing') {
      const detail = 'Ce service est momentanément indisponible. Veuillez réessayer.';
      await page.route(DATA, (route) => route.fulfill({ status: 503, json: { detail } }));
    }
    if (state === 'loading') await page.route(DATA, () => undefined);
    const faults = await collectFaults(page);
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
      const name = [project.name, state, who, address.replace(/\W+/g, '-')].join('_');
      await page.screenshot({ path: `${project.outputDir}/screens/${name}.png`, fullPage: true });
      await expectAccessible(page).catch((error) => faults.push(String(error)));
      const { inner, deadAnchors } = await linksOf(page);
      for (const link of inner) links.add(link);
      const logged = faults.splice(0).filter((fault) => !REFUSAL.test(fault));
      expect.soft([...logged, ...deadAnchors, ...(await deadButtons(page))], address).toEqual([]);
    }

    links.delete('/nulle-part');
    for (const link of project.name === 'desktop' ? links : []) {
      expect.soft((await request.head(link)).status(), link).toBe(200);
    }
  });
}
