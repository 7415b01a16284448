import { expect } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { test } from '../support/visit';

test('a reader goes from a chip to an article, follows a tag and subscribes @phone', async ({
  page,
  allowStatuses,
}) => {
  const titles = page.getByRole('article').getByRole('heading');
  await page.goto('/blog');
  await expect(page.getByRole('article').first()).toContainText('À la une');
  await expectAccessible(page);

  const chips = page.getByRole('navigation', { name: 'Catégories du blog' });
  await chips.getByRole('link', { name: 'Interviews' }).click();
  await expect(page.getByText('Aucun article pour le moment.')).toBeVisible();
  await chips.getByRole('link', { name: 'Business' }).click();
  await expect(titles).toHaveText([/heures creuses/]);

  await titles.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Affichez des durées justes' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: '#Agenda' }).click();
  await expect(page).toHaveURL('/blog?tag=agenda');
  await expect(titles).toHaveText([/heures creuses/]);

  allowStatuses(400);
  const { email } = newPerson();
  const subscribe = page.getByRole('button', { name: 'S’inscrire' });
  await page.getByLabel('Votre adresse email').fill(email);
  await subscribe.click();
  await expect(page.getByRole('checkbox')).toBeFocused();
  await expect(page.getByRole('checkbox')).toHaveAccessibleDescription(/cocher la case/);
  await expect(page.getByLabel('Votre adresse email')).toHaveValue(email);
  await page.getByRole('checkbox').check();
  await subscribe.click();
  await expect(page.getByText('Pour confirmer votre inscription, ouvrez le lien')).toBeVisible();
});

test('an unknown article is a 404 that leads back to the blog', async ({ page, allowStatuses }) => {
  allowStatuses(404);
  expect((await page.goto('/blog/inconnu'))?.status()).toBe(404);
  await page.getByRole('link', { name: 'Voir tous les articles' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Le blog');
});
