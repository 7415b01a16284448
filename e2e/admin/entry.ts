import { expect, type Page } from '@playwright/test';
import { DEMO_ADMIN, test } from '../support/admin';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';

function consoleRequestsOf(page: Page): string[] {
  const requests: string[] = [];
  page.on('request', (request) => {
    if (/\/assets\/mf-admin\/|\/api\/\w+\/admin\//.test(request.url()))
      requests.push(request.url());
  });
  return requests;
}

test('only an admin downloads the console, and lands there on signing in', async ({ page }) => {
  const requests = consoleRequestsOf(page);
  const auth = new AuthScreen(page);
  const account = page.getByRole('navigation', { name: 'Compte' });
  const door = account.getByRole('link', { name: 'Administration' });

  await test.step('a visitor is sent to sign in, and a client is refused', async () => {
    const client = await new SiteApi().createClient();
    await page.goto('/admin/payments?page=2');
    await expect(page).toHaveURL(`/auth?next=${encodeURIComponent('/admin/payments?page=2')}`);
    await auth.signIn(client);
    await expect(page.getByRole('heading', { name: 'Espace réservé' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Espace réservé' })).toBeVisible();
    await expect(door).toHaveCount(0);
    expect(requests).toEqual([]);
  });

  await test.step('an admin lands in the console, and comes back by the header', async () => {
    await account.getByRole('button', { name: 'Se déconnecter' }).click();
    await expect(page).toHaveURL('/');
    await account.getByRole('link', { name: 'Se connecter' }).click();
    await auth.signIn(DEMO_ADMIN);
    await expect(page).toHaveURL('/admin/clients');
    await page.getByRole('link', { name: 'Belle Heure, accueil' }).click();
    await door.click();
    await expect(page).toHaveURL('/admin/clients');
  });

  await test.step('stays there on a reload, and leaves by Déconnexion', async () => {
    await page.reload();
    await page.getByRole('button', { name: 'Déconnexion' }).click();
    await expect(page).toHaveURL('/');
    await expect(door).toHaveCount(0);
  });
});
