import type { Stack } from '@belle-heure/stack';
import { expect, test, type Browser, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { ServiceScreen } from '../support/screens/service-screen';
import { SiteApi, type Account } from '../support/site-api';
import { startTestStack } from '../support/stack';
import { FAULTS } from './faults';
import { buildTown, type Shop } from './town';

let stack: Stack;
let shop: Shop;
let client: Account;

interface Journey {
  who: 'visitor' | 'client' | 'owner';
  path: () => string;
  act?: (page: Page) => Promise<void>;
  /** What shows that it worked. */
  result: (page: Page) => Locator;
  /** The table of docs/faults.md. */
  needs: string[];
}

const text = (words: string | RegExp) => (page: Page) => page.getByRole('main').getByText(words);

const JOURNEYS: Record<string, Journey> = {
  searching: {
    who: 'visitor',
    path: () => '/services?search=coupe',
    result: text('Prendre RDV'),
    needs: ['catalogue'],
  },
  'choosing a time': {
    who: 'client',
    path: () => `/services/${shop.serviceId}`,
    result: (page) => new ServiceScreen(page).panel.getByRole('radio'),
    needs: ['catalogue', 'booking'],
  },
  'seeing one’s bookings': {
    who: 'client',
    path: () => '/bookings',
    result: text('Confirmé'),
    needs: ['booking'],
  },
  'reading messages': {
    who: 'client',
    path: () => '/messages',
    result: text('Bonjour !'),
    needs: ['messaging'],
  },
  'running the agenda': {
    who: 'owner',
    path: () => '/pro/dashboard?tab=agenda',
    result: (page) => text('Maëlle')(page).filter({ visible: true }),
    needs: ['booking'],
  },
  'seeing the subscription': {
    who: 'owner',
    path: () => '/pro/dashboard?tab=subscription',
    result: text(/4242/),
    needs: ['billing'],
  },
  'signing in': {
    who: 'visitor',
    path: () => '/auth?next=/terms',
    act: (page) => new AuthScreen(page).signIn(client),
    result: (page) => page.getByRole('heading', { level: 1, name: /^Conditions/ }),
    needs: ['identity'],
  },
};

/** A tab that was open before the outage, on a page that loads none of the journeys' data. */
async function openTab(browser: Browser, who?: Account): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  if (who) await new AuthScreen(page).visitAs(who, '/legal', stack.url);
  else await page.goto(`${stack.url}/legal`);
  await page.waitForLoadState('networkidle');
  return page;
}

/** As a link would, without loading the page again. */
function navigate(page: Page, path: string): Promise<void> {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

async function follow(page: Page, { path, act }: Journey): Promise<void> {
  await navigate(page, '/legal');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Mentions/);
  await navigate(page, path());
  await act?.(page);
}

test.beforeAll(async () => {
  stack = await startTestStack();
  const town = await buildTown(stack, 1);
  [shop, client] = [town.shops[1]!, town.clients[0]!];
  const api = new SiteApi(stack.url);
  await api.book(client, shop.serviceId, '2027-03-09T09:00:00Z');
  const message = { receiverId: shop.id, content: 'Bonjour !' };
  await api.call('POST /api/messaging/messages', message, client);
});
test.afterAll(() => stack.stop());

for (const part of [
  'identity',
  'catalogue',
  'booking',
  'billing',
  'messaging',
  'releases',
  'PostgreSQL',
]) {
  test(`without ${part}, each journey works or says that it cannot`, async ({ browser }) => {
    const tabs = {
      visitor: await openTab(browser),
      client: await openTab(browser, client),
      owner: await openTab(browser, shop),
    };
    const mend = await FAULTS[`kill -9 ${part}`]!(stack);
    try {
      for (const [name, journey] of Object.entries(JOURNEYS)) {
        const page = tabs[journey.who];
        await follow(page, journey);
        const fails = part === 'PostgreSQL' || journey.needs.includes(part);
        const notice = page.getByRole('alert').filter({ hasText: /réessayer/i });
        const shown = fails ? notice : journey.result(page);
        await expect(shown.first(), name).toBeVisible();
      }
    } finally {
      await mend();
      await Promise.all(Object.values(tabs).map((page) => page.context().close()));
    }
  });
}

test('without the shell’s server, a page says so and leads back', async ({ page }) => {
  const mend = await FAULTS['kill -9 shell']!(stack);
  await page.goto(`${stack.url}/services`);
  await expect(page.getByRole('main')).toContainText('momentanément indisponible');
  await expectAccessible(page);
  await mend();
  await page.getByRole('link', { name: 'Réessayer' }).click();
  await expect(text('Prendre RDV')(page).first()).toBeVisible();
});
