import { expect, type Locator, type Page } from '@playwright/test';
import { test } from './support/visit';
import { untilHydrated } from './support/hydration';
import { expectAccessible } from './support/page-faults';
import { uniqueWord } from './support/people';
import { SiteApi } from './support/site-api';

const api = new SiteApi();
const word = uniqueWord();
const titles = (page: Page): Locator => page.getByRole('main').getByRole('heading', { level: 3 });

test.beforeAll(async () => {
  const lyon = await api.createSalon();
  const nantes = await api.createSalon({ postcode: '44000', city: 'Nantes' });
  await api.publishService(lyon, { title: `Coupe ${word}`, priceCents: 2800 });
  await api.publishService(lyon, { title: `Barbe ${word}`, priceCents: 1850, category: 'barbier' });
  await api.publishService(nantes, { title: `Balayage ${word}`, priceCents: 9500 });
});

test.describe('the list of services', () => {
  test('keeps each filter in the address, and Back undoes one', async ({ page }) => {
    await page.goto(`/services?search=${word}`);
    await expect(page.getByLabel('Que cherchez-vous ?')).toHaveValue(word);
    await expect(titles(page)).toHaveCount(3);
    await untilHydrated(page);

    await page.getByLabel('Prix min').fill('18,51');
    await page.getByLabel('Prix max').fill('95');
    await page.getByRole('button', { name: 'Rechercher' }).click();
    await expect(titles(page)).toHaveCount(2);

    await page.getByLabel('Où ?').fill('Nantes');
    await page.getByRole('combobox', { name: 'Catégorie' }).selectOption('Coiffure');
    await page.getByRole('button', { name: 'Rechercher' }).click();
    await expect(page).toHaveURL(
      `/services?search=${word}&location=Nantes&category=coiffure&minPrice=18%2C51&maxPrice=95`,
    );
    await expect(titles(page)).toHaveText([`Balayage ${word}`]);
    await expectAccessible(page);

    await page.goBack();
    await expect(titles(page)).toHaveCount(2);
    await expect(page.getByLabel('Où ?')).toHaveValue('');
    await expect(page.getByRole('combobox', { name: 'Catégorie' })).toHaveValue('');
  });

  test('Back also undoes a search that was made before the code arrived', async ({ browser }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    const category = page.getByRole('combobox', { name: 'Catégorie' });
    await page.goto(`/services?search=${word}`);
    await category.selectOption('Barbier');
    await page.getByLabel('Prix max').fill('20');
    await page.getByRole('button', { name: 'Rechercher' }).click();
    await expect(titles(page)).toHaveText([`Barbe ${word}`]);

    await page.goBack();
    await expect(titles(page)).toHaveCount(3);
    await expect(category).toHaveValue('');
    await expect(page.getByLabel('Prix max')).toHaveValue('');
    await page.close();
  });

  test('folds the category and prices away on a phone', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto('/');
    await page.getByRole('link', { name: 'Coiffeurs à Nantes' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coiffeurs à Nantes');
    await expect(page.getByLabel('Prix max')).toBeHidden();
    await untilHydrated(page);
    await page.getByRole('button', { name: 'Filtres' }).click();
    await page.getByLabel('Prix max').fill('gratuit');
    await page.getByRole('button', { name: 'Rechercher' }).click();
    await expect(page.getByLabel('Prix max')).toHaveAccessibleDescription(
      'Le prix doit être un nombre positif',
    );
    await expect(page).toHaveURL('/coiffeurs?location=Nantes');
    await expectAccessible(page);
  });

  test('is limited to its category on a category’s page', async ({ page }) => {
    await page.goto(`/barbiers?location=Lyon&search=${word}&category=coiffure`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Barbiers à Lyon');
    await expect(titles(page)).toHaveText([`Barbe ${word}`]);
  });

  test('pages through one provider’s services', async ({ page }) => {
    const salon = await api.createSalon();
    await Promise.all(
      Array.from({ length: 13 }, (_, i) => api.publishService(salon, { title: `Soin ${i}` })),
    );
    await page.goto(`/services?provider=${salon.id}`);
    await expect(titles(page)).toHaveCount(12);
    await page.getByRole('link', { name: 'Page suivante' }).click();
    await expect(page).toHaveURL(`/services?provider=${salon.id}&page=2`);
    await expect(titles(page)).toHaveCount(1);
    await page.getByRole('link', { name: `Retirer le filtre ${salon.name}` }).click();
    await expect(page).toHaveURL('/services');
  });

  test('says so when nothing matches', async ({ page }) => {
    await page.goto(`/services?search=${uniqueWord()}`);
    await expect(page.getByRole('heading', { name: 'Aucun service trouvé' })).toBeVisible();
    await expect(page.getByText('Essayez de modifier vos critères de recherche.')).toBeVisible();
    await expectAccessible(page);
  });

  test('explains an address whose filters make no sense', async ({ page }) => {
    await page.goto('/services?category=plomberie');
    await expect(page.getByText('Cette catégorie n’existe pas.')).toBeVisible();
    await page.getByRole('link', { name: 'Effacer les filtres' }).click();
    await expect(titles(page).first()).toBeVisible();
  });

  test('shows an outage as one, and recovers on a retry', async ({ page, allowStatuses }) => {
    allowStatuses(503);
    await page.goto('/auth');
    await expect(page.getByLabel('Adresse email')).toBeVisible();
    await page.route('**/api/catalogue/**', (route) => route.fulfill({ status: 503, json: {} }));
    await page.getByRole('banner').getByRole('link', { name: 'Barbiers' }).click();
    await expect(
      page.getByRole('heading', { name: 'Impossible de charger les services' }),
    ).toBeVisible();
    await expect(page.getByText('Aucun service trouvé')).toHaveCount(0);
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Réessayer' }).click();
    await expect(titles(page).first()).toBeVisible();
  });
});

test.describe('a service’s page', () => {
  test('arrives as HTML, in which a professional’s markup stays text', async ({
    page,
    request,
  }) => {
    const title = '<img src=x> & "Coupe"';
    const id = await api.publishService(await api.createSalon(), { title });
    const html = await (await request.get(`/services/${id}`)).text();
    expect(html).toMatch(/<h1[^>]*>&lt;img src=x&gt; &amp; &quot;Coupe&quot;<\/h1>/);
    expect(html).not.toContain('<img src=x');
    await page.goto(`/services/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.getByRole('definition')).toHaveText([
      ...Array(5).fill('9 h 00 – 18 h 00'),
      '9 h 00 – 17 h 00',
      'Fermé',
    ]);
  });

  for (const id of ['00000000-0000-4000-8000-000000000000', 'not-an-id']) {
    test(`is a 404 for ${id}`, async ({ page, allowStatuses }) => {
      allowStatuses(404);
      const response = await page.goto(`/services/${id}`);
      expect(response?.status()).toBe(404);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Service non trouvé');
      await expectAccessible(page);
      await page.getByRole('link', { name: 'Voir tous les services' }).click();
      await expect(page).toHaveURL('/services');
    });
  }
});
