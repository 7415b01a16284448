import { expect, test, type Locator, type Page } from '@playwright/test';
import { collectFaults } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi } from './support/site-api';

const site = new SiteApi();
const signOut = (page: Page): Locator => page.getByRole('button', { name: 'Se déconnecter' });
const signInLink = (page: Page): Locator =>
  page.getByRole('banner').getByRole('link', { name: 'Se connecter' });
const noBooking = (page: Page): Locator => page.getByText('Aucune réservation');

test('a visitor asks nothing of identity', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));

  await page.goto('/');
  await expect(signInLink(page)).toBeVisible();

  expect(asked.filter((url) => url.includes('/auth/v1'))).toEqual([]);
});

test('a reload and other tabs stay signed in, with no token in reach of scripts', async ({
  page,
  context,
}) => {
  const faults = await collectFaults(page);
  await new AuthScreen(page).visitAs(await site.createClient(), '/bookings');

  const tabs = await Promise.all([context.newPage(), context.newPage()]);
  await Promise.all([page.reload(), ...tabs.map((tab) => tab.goto('/bookings'))]);

  for (const tab of [page, ...tabs]) await expect(noBooking(tab)).toBeVisible();
  expect(await context.cookies()).toEqual([expect.objectContaining({ httpOnly: true })]);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toMatch(/eyJ|token/);
  expect(faults).toEqual([]);
});

test('signing in and out reaches the other tabs', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/');
  await expect(signInLink(other)).toBeVisible();
  const faults = [await collectFaults(page), await collectFaults(other)];

  await new AuthScreen(page).visitAs(await site.createClient(), '/bookings');
  await other.getByRole('link', { name: 'Mes réservations' }).click();
  await expect(noBooking(other)).toBeVisible();

  await signOut(page).click();
  await expect(signInLink(page)).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect(other).toHaveURL('/auth?next=%2Fbookings');
  expect(await context.cookies()).toEqual([]);
  expect(faults.flat()).toEqual([]);
});

test('the next person to sign in sees nothing of the last one’s', async ({ page, context }) => {
  const first = await site.createSalon();
  await site.publishService(first, { title: 'Secret de la maison' });
  await new AuthScreen(page).visitAs(first, '/pro/dashboard?tab=services');
  await expect(page.getByText('Secret de la maison')).toBeVisible();

  const other = await context.newPage();
  await other.goto('/');
  await signOut(other).click();
  await expect(signInLink(other)).toBeVisible();
  await page.route('**/api/catalogue/pro/services?*', () => undefined);
  await new AuthScreen(other).visitAs(await site.createSalon(), '/');

  await expect(page.getByRole('heading', { name: 'Mes services' })).toBeVisible();
  await expect(page.getByText('Secret de la maison')).toBeHidden();
});

test('a refused token is renewed without the user noticing', async ({ page }) => {
  await new AuthScreen(page).visitAs(await site.createClient(), '/');
  await page.route(
    '**/api/booking/bookings*',
    (route) => route.continue({ headers: { authorization: 'Bearer expired' } }),
    { times: 1 },
  );
  const renewal = page.waitForResponse('**/auth/v1/token?grant_type=refresh_token');

  await page.getByRole('link', { name: 'Mes réservations' }).click();

  expect((await renewal).status()).toBe(200);
  await expect(noBooking(page)).toBeVisible();
});

test('an outage of identity signs nobody out', async ({ page }) => {
  await new AuthScreen(page).visitAs(await site.createSalon(), '/');
  await page.route('**/auth/v1/**', (route) => route.fulfill({ status: 503 }));

  await page.goto('/pro/dashboard?tab=services');
  await expect(page.getByText('Vos services n’ont pas pu être chargés')).toBeVisible();
  await signOut(page).click();
  await expect(page.getByText('La déconnexion a échoué.')).toBeVisible();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Réessayer' }).click();
  await expect(page.getByText('Aucun service pour le moment')).toBeVisible();
});

test('a sign-in that has ended leads back to the form', async ({ page, context }) => {
  await new AuthScreen(page).visitAs(await site.createClient(), '/bookings');
  await context.clearCookies();

  await page.reload();

  await expect(page).toHaveURL('/auth?next=%2Fbookings');
});
