// Every public page, at both widths. What each feature does is tested in discovery/.
import { expect } from '@playwright/test';
import { expectAccessible } from './support/page-faults';
import { test } from './support/visit';

/** Each page's address, and something that shows once its content has arrived. */
const PAGES: [path: string, content: string | RegExp][] = [
  ['/', 'Sponsorisé'],
  ['/services?search=balayge', 'Balayage lumière'],
  ['/services?search=%25%22%26%F0%9F%92%87', 'Aucun service trouvé'],
  ['/services?location=69003&view=map', 'Fond de carte simplifié'],
  ['/estheticiennes?location=Lyon', 'Institut Soie & Sens'],
  ['/etablissements/atelier-canut-lyon', '14 rue Auguste-Comte'],
  ['/etablissements/atelier-canut-lyon?tab=photos', /Voir plus/],
  ['/swipe', /\d+ sur \d+/],
  ['/blog', 'Tendances'],
  ['/ajouter-etablissement', /34,90\s€/],
  ['/about', '2025'],
  ['/careers', 'Candidature spontanée'],
  ['/press', '500K+'],
  ['/privacy', 'CNIL'],
  ['/terms', /18\sans/],
  ['/legal', /100\s000/],
  ['/classement', 'Sponsorisé'],
];

for (const [path, content] of PAGES) {
  test(`${path} is whole, described and accessible @journey`, async ({ page }) => {
    const reply = (await page.goto(path))!;
    expect(reply.status()).toBe(200);
    const html = await reply.text();
    for (const tag of [/<h1/, /<title>.+Belle Heure|<title>Belle Heure.+/, /name="description"/]) {
      expect(html).toMatch(tag);
    }
    await expect(page.getByRole('main').getByText(content).first()).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expect(page.getByRole('contentinfo').locator('a[href="/classement"]')).toBeVisible();
    await expectAccessible(page);
  });
}

test('a visitor finds a salon despite a typo, and reads its menu, photos and reviews @journey', async ({
  page,
}) => {
  const main = page.getByRole('main');
  await page.goto('/coiffeurs?search=canut+balayge&location=lyon+2e');
  await main.getByRole('link', { name: 'Prendre RDV' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Balayage lumière');
  await expect(main.getByText('Dimanche')).toBeVisible();
  await expectAccessible(page);

  await main.getByRole('link', { name: 'Photos', exact: true }).click();
  await expect(main.locator('button img[src^="/api/catalogue/photos/"]')).toHaveCount(6);
  await main.getByRole('link', { name: 'Avis clients' }).click();
  await expect(main.getByText(/Publié le/).first()).toBeVisible();
  await expectAccessible(page);

  await main.getByRole('link', { name: 'Atelier Canut' }).first().click();
  await expect(page).toHaveURL('/etablissements/atelier-canut-lyon');
  await expect(main.getByRole('link', { name: /Prendre RDV$/ })).toHaveCount(10);
});
