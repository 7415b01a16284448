import { expect, type Locator, type Page } from '@playwright/test';
import { untilHydrated } from '../support/hydration';
import { expectAccessible } from '../support/page-faults';
import { uniqueWord } from '../support/people';
import { SiteApi, type Salon } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();
const word = uniqueWord();
const titles = (page: Page): Locator => page.getByRole('main').getByRole('heading', { level: 3 });
const named = (...names: string[]): string[] => names.map((name) => `${name} ${word}`);
const suggestions = (page: Page): Locator => page.getByRole('listbox').getByRole('option');
let lyon: Salon;

async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await untilHydrated(page);
}

test.beforeAll(async () => {
  lyon = await api.createSalon();
  const nearby = await api.createSalon({ postcode: '69100', city: 'Villeurbanne' });
  const far = await api.createSalon({ postcode: '42000', city: 'Saint-Étienne' });
  await Promise.all([
    api.publishService(lyon, { title: `Coupe ${word}`, priceCents: 2800, subTypes: ['homme'] }),
    api.publishService(lyon, { title: `Couleur ${word}`, priceCents: 6000, subTypes: ['femme'] }),
    api.publishService(nearby, { title: `Frange ${word}`, priceCents: 900, subTypes: ['femme'] }),
    api.publishService(far, { title: `Chignon ${word}`, priceCents: 4500 }),
  ]);
});

test('a visitor goes from the home page to a service, by the list and the map @journey', async ({
  page,
}) => {
  await open(page, '/');
  await page.getByLabel('Que cherchez-vous ?').fill(word);
  await page.getByLabel('Où ?').fill('lyo');
  await expect(suggestions(page).first()).toHaveText('Lyon');
  await expectAccessible(page);
  await suggestions(page).first().click();
  await page.getByRole('button', { name: 'Rechercher' }).click();
  await expect(page).toHaveURL(`/services?search=${word}&location=Lyon`);
  await expect(titles(page)).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Carte', exact: true }).click();
  await page.getByRole('button', { name: lyon.name }).click();
  const popup = page.getByRole('dialog');
  await expect(popup.getByRole('heading')).toHaveText(lyon.name);
  await expect(popup.getByRole('listitem').filter({ hasText: 'Couleur' })).toContainText('60 €');
  await expect(page.getByText('Fond de carte simplifié')).toBeVisible();
  await expectAccessible(page);
  await popup.getByRole('link', { name: `Voir Couleur ${word}` }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Couleur ${word}`);
});

test.describe('the place field', () => {
  test('suggests from three characters, after a pause, and by keyboard', async ({ page }) => {
    const asked: (string | null)[] = [];
    page.on('request', (request) => {
      const { pathname, searchParams } = new URL(request.url());
      if (pathname === '/api/catalogue/places') asked.push(searchParams.get('q'));
    });
    await page.clock.install();
    await open(page, `/coiffeurs?search=${word}`);
    await page.clock.pauseAt(Date.now() + 60_000);
    const field = page.getByRole('combobox', { name: 'Où ?' });
    await field.fill('sa');
    await page.clock.runFor(1000);
    await field.fill('sain');
    await page.clock.runFor(299);
    await field.fill('saint');
    await page.clock.runFor(300);
    await page.clock.resume();
    await expect(suggestions(page)).toHaveCount(5);
    expect(asked).toEqual(['saint']);

    await field.press('ArrowUp');
    await expect(suggestions(page).last()).toHaveAttribute('aria-selected', 'true');
    await field.press('Escape');
    await expect(field).toHaveAttribute('aria-expanded', 'false');

    await field.fill('st etienne');
    await expect(suggestions(page).first()).toHaveText('Saint-Étienne');
    await field.press('ArrowDown');
    await field.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coiffeurs à Saint-Étienne');
    await expect(titles(page)).toHaveText(named('Chignon'));
    await expect(field).toBeFocused();
  });

  test('searches around a rounded position, the closest first', async ({ page, context }) => {
    await context.grantPermissions(['geolocation']);
    await context.setGeolocation({ latitude: 45.7712345, longitude: 4.8898765 });
    await open(page, `/coiffeurs?location=Nantes&search=${word}&maxPrice=30`);
    await page.getByRole('button', { name: 'Autour de moi' }).click();
    await expect(page).toHaveURL(`/coiffeurs?search=${word}&near=45.771%2C4.890&maxPrice=30`);
    await expect(page.getByLabel('Où ?')).toHaveValue('');
    await page.getByLabel('Trier par').selectOption('Plus proches');
    await expect(page).toHaveURL(/sort=distance/);
    await expect(titles(page)).toHaveText(named('Frange', 'Coupe'));
    await expect(page.getByText(/Lyon \(69002\) · à\s\d(,\d)?\skm/)).toBeVisible();
  });

  test('says so when the position is refused', async ({ page, context }) => {
    await context.grantPermissions([]);
    await open(page, '/');
    await page.getByRole('button', { name: 'Autour de moi' }).click();
    await expect(page.getByRole('alert')).toContainText('L’accès à votre position est refusé.');
  });

  test('says that a place is unknown, and offers the whole country', async ({ page }) => {
    const place = 'Atlantide'.repeat(15);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`/services?search=${word}&location=${place}`);
    await expect(page.getByText(`Nous ne connaissons pas « ${place} ».`)).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Chercher dans toute la France' }).click();
    await expect(titles(page)).toHaveCount(4);
  });
});

test.describe('a category’s page', () => {
  test('keeps the order, the distance and the sub-types in its address', async ({ page }) => {
    await open(page, `/coiffeurs?search=${word}&location=Lyon`);
    await page.getByLabel('Trier par').selectOption('Prix décroissant');
    await expect(titles(page)).toHaveText(named('Couleur', 'Coupe'));
    await page.getByLabel('Distance').selectOption('À 10 km');
    await expect(titles(page)).toHaveText(named('Couleur', 'Coupe', 'Frange'));
    await page.getByRole('link', { name: 'Femme', exact: true }).click();
    await expect(page).toHaveURL(
      `/coiffeurs?search=${word}&location=Lyon&radius=10&subTypes=femme&sort=price_desc`,
    );
    await page.reload();
    await expect(titles(page)).toHaveText(named('Couleur', 'Frange'));
    await page.getByRole('link', { name: 'Femme', exact: true }).click();
    await expect(titles(page)).toHaveCount(3);
  });

  test('is indexed for a town, and not with other filters', async ({ request, baseURL }) => {
    const html = async (path: string): Promise<string> => (await request.get(path)).text();
    const canonical = `rel="canonical" href="${baseURL}/coiffeurs?location=Lyon"`;
    const town = await html('/coiffeurs?location=lyon');
    expect(town).toContain('<title>Coiffeurs à Lyon · Belle Heure</title>');
    expect(town).toContain(canonical);
    expect(town).not.toContain('noindex');
    expect(await html('/coiffeurs?location=lyon&page=2')).toContain(
      canonical.replace(/"$/, '&amp;page=2"'),
    );
    expect(await html('/coiffeurs?location=Lyon&sort=price')).toContain('noindex');
    expect(await html('/coiffeurs?location=Atlantide')).toContain('noindex');
  });

  test('labels its sponsored establishments, on the first page only', async ({ page }) => {
    await page.goto('/coiffeurs');
    const strip = page.getByRole('region', { name: 'À la une' });
    await expect(strip.getByRole('listitem').filter({ hasText: 'Atelier Canut' })).toBeVisible();
    await expect(strip.getByRole('listitem').filter({ hasNotText: 'Sponsorisé' })).toHaveCount(0);
    await expect(strip.getByRole('link', { name: /classement/ })).toHaveAttribute(
      'href',
      '/classement',
    );
    await page.getByRole('link', { name: 'Page suivante' }).click();
    await expect(page.getByText('page 2', { exact: false }).first()).toBeVisible();
    await expect(strip).toHaveCount(0);
  });

  test('has moved from /estheticiennes to /instituts', async ({ page, request }) => {
    const reply = await request.get('/estheticiennes?location=Nice', { maxRedirects: 0 });
    expect([reply.status(), reply.headers().location]).toEqual([301, '/instituts?location=Nice']);
    await open(page, '/barbiers');
    await page.getByRole('contentinfo').getByRole('link', { name: 'Esthéticiennes' }).click();
    await expect(page).toHaveURL('/instituts');
  });

  test('refuses a text that is too long, and keeps it', async ({ page }) => {
    const text = 'coupe '.repeat(800);
    await open(page, '/coiffeurs');
    const field = page.getByLabel('Que cherchez-vous ?');
    await field.fill(text);
    await field.press('Enter');
    await expect(field).toHaveAccessibleDescription(/200 caractères au maximum/);
    await expect(field).toHaveValue(text);
    await page.goto(`/coiffeurs?search=${text}`);
    await expect(page.getByRole('alert')).toContainText('200 caractères');
  });
});

test.describe('the home page', () => {
  test('features six sponsored professionals, with their rating and lowest price', async ({
    page,
  }) => {
    await page.goto('/');
    const cards = page.getByRole('listitem').filter({ hasText: 'Sponsorisé' });
    await expect(cards).toHaveText(Array(6).fill(/avis.*À partir de \d/));
    await page.getByText('Quand mon rendez-vous est-il confirmé').click();
    await expect(page.getByText('Aussitôt, si l’établissement a choisi')).toBeVisible();
    await cards.getByRole('link', { name: 'Atelier Canut' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Atelier Canut');
  });

  test('tells an outage from having nobody to feature', async ({ page, allowStatuses }) => {
    allowStatuses(503);
    const nobody = page.getByText('Aucun professionnel mis en avant pour le moment.');
    await open(page, '/services');
    await page.route('**/api/catalogue/featured', (route) =>
      route.fulfill({ status: 503, json: {} }),
    );
    await page.getByRole('banner').getByRole('link', { name: 'Belle Heure' }).click();
    await expect(page.getByText('Impossible de charger les professionnels')).toBeVisible();
    await expect(nobody).toHaveCount(0);
    await page.route('**/api/catalogue/featured', (route) =>
      route.fulfill({ json: { items: [] } }),
    );
    await page.getByRole('button', { name: 'Réessayer' }).click();
    await expect(nobody).toBeVisible();
  });
});
