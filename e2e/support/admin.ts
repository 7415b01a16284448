import type { AuthSession } from '@belle-heure/contracts';
import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { expect, type Page } from '@playwright/test';
import { newPerson } from './people';
import { AuthScreen } from './screens/auth-screen';
import { SiteApi, type Account } from './site-api';
import { test as base } from './visit';

export const DEMO_ADMIN = { email: 'admin@demo.example', password: DEMO_PASSWORD };

/** For `SiteApi.call`. */
export async function signInAdmin(site = new SiteApi()): Promise<Account> {
  const session = await site.call<AuthSession>(
    'POST /auth/v1/token?grant_type=password',
    DEMO_ADMIN,
  );
  return { ...newPerson(), ...DEMO_ADMIN, token: session.access_token };
}

/** `adminPage` is the demo's admin in the console, in a browser of their own. `page` is a visitor. */
export const test = base.extend<{ adminPage: Page }>({
  adminPage: async ({ browser, watchConsole }, use) => {
    const context = await browser.newContext();
    watchConsole(context);
    const page = await context.newPage();
    await page.goto('/auth?next=/admin');
    await new AuthScreen(page).signIn(DEMO_ADMIN);
    await expect(page).toHaveURL(/^[^?]*\/admin/);
    await use(page);
    await context.close();
  },
});
