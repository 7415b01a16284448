import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { test } from '../support/visit';

test('the footer leads to each information page', async ({ page }) => {
  await page.goto('/ajouter-etablissement');
  await expect(page.getByRole('main')).toContainText(/34,90\s€.*Économisez 69,80\s€.*349\s€/);
  for (const [link, text] of [
    ['À propos', 'fondée en 2025'],
    ['Presse', '500K+'],
    ['Mentions légales', '100 000 euros'],
    ['Conditions d’utilisation', 'au moins 18 ans'],
    ['Politique de confidentialité', 'Vos droits'],
    ['Classement et avis', 'Sponsorisé'],
  ] as const) {
    await page.getByRole('contentinfo').getByRole('link', { name: link }).click();
    await expect(page.getByRole('main')).toContainText(text);
    await expectAccessible(page);
  }
});

test('a candidate corrects a mistake and applies, and an admin finds the application', async ({
  page,
  request,
  allowStatuses,
}) => {
  allowStatuses(400);
  const { email } = newPerson();
  await page.goto('/about');
  await page.getByRole('link', { name: 'Découvrez nos offres d’emploi' }).click();
  await page.waitForLoadState('networkidle');
  await page.getByRole('button', { name: /Postuler.*Product Manager/ }).click();
  const form = page.getByRole('dialog', { name: /Product Manager/ });
  await form.getByLabel('Prénom et nom').fill('Zoé Martin');
  await form.getByLabel('Email').fill('zoe');
  await form.getByLabel('Votre message').fill('Bonjour !');
  await form.getByRole('button', { name: 'Envoyer ma candidature' }).click();
  await expect(form.getByLabel('Email')).toHaveAccessibleDescription(/adresse email valide/);
  await expectAccessible(page);

  await form.getByLabel('Email').fill(email);
  await form.getByRole('button', { name: 'Envoyer ma candidature' }).click();
  await expect(page.getByText('Merci, votre candidature est enregistrée.')).toBeVisible();
  await page.getByRole('button', { name: 'Candidature spontanée' }).click();
  await expect(page.getByRole('dialog', { name: 'Candidature spontanée' })).toBeVisible();

  const session = await request.post('/auth/v1/token?grant_type=password', {
    data: { email: 'admin@demo.example', password: DEMO_PASSWORD },
  });
  const { access_token: token } = (await session.json()) as { access_token: string };
  const stored = await request.get('/api/catalogue/admin/job-applications', {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(await stored.json()).toMatchObject({
    items: expect.arrayContaining([
      expect.objectContaining({ email, offerId: 'product-manager', message: 'Bonjour !' }),
    ]),
  });
});
