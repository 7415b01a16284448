import type { OwnEstablishment } from '@belle-heure/contracts';
import { expect, type Page } from '@playwright/test';
import { DEMO_ADMIN, test } from '../support/admin';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';

/** Presses a button of the open detail, and confirms. */
async function act(admin: Page, label: string, reason = ''): Promise<void> {
  const button = admin.getByRole('button', { name: label, exact: true });
  await button.click();
  await admin.getByLabel('Motif').fill(reason);
  await button.last().click();
  await expect(admin.getByLabel('Motif')).toBeHidden();
}

test('an admin verifies, suspends, restores and deletes people', async ({
  page,
  adminPage,
  allowStatuses,
}) => {
  // The two sign-ins that must be refused.
  allowStatuses(400);
  const site = new SiteApi();
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const { slug } = await site.call<OwnEstablishment>(
    'PATCH /api/catalogue/pro/establishment',
    { siret: '00000001800010' },
    salon,
  );
  const detail = adminPage.getByRole('dialog').first();
  const badge = page.getByText('Professionnel vérifié');
  const auth = new AuthScreen(page);
  const untilPublic = (expected: Record<string, unknown>): Promise<void> =>
    expect
      .poll(async (): Promise<unknown> => {
        const reply = await page.request.get(`/api/catalogue/establishments/${salon.id}`);
        return reply.json();
      })
      .toMatchObject(expected);

  async function open(section: string, search: string): Promise<void> {
    await adminPage.getByRole('link', { name: section, exact: true }).click();
    await expect(adminPage.getByRole('heading', { name: section, level: 1 })).toBeVisible();
    await adminPage.getByPlaceholder('Rechercher...').fill(search);
    await expect(adminPage).toHaveURL(/search=/);
    await expect(adminPage.getByRole('rowheader')).toHaveCount(1);
    await adminPage.getByRole('rowheader').getByRole('link').click();
  }

  await test.step('verifying shows a badge on the public page, and unverifying removes it', async () => {
    await open('Professionnels', salon.name);
    await expect(detail).toContainText(salon.email);
    await act(adminPage, 'Vérifier');
    await untilPublic({ verified: true });
    await page.goto(`/etablissements/${slug}`);
    await expect(badge).toBeVisible();
    await act(adminPage, 'Retirer la vérification');
    await untilPublic({ verified: false });
    await page.reload();
    await expect(page.getByRole('heading', { name: salon.name })).toBeVisible();
    await expect(badge).toHaveCount(0);
  });

  await test.step('suspending hides the salon and refuses its owner, until it is undone', async () => {
    await act(adminPage, 'Suspendre', 'Photos trompeuses');
    await expect(detail).toContainText('Motif : Photos trompeuses');
    await untilPublic({ code: 'establishment_not_found' });
    await page.goto('/auth');
    await auth.signIn(salon);
    await expect(auth.main.getByRole('alert')).toContainText('Ce compte est suspendu.');
    await act(adminPage, 'Rétablir');
    await untilPublic({ name: salon.name });
    await detail.getByRole('button', { name: 'Fermer' }).click();
  });

  await test.step('a deleted client leaves the list, and cannot sign in', async () => {
    await open('Clients', client.email);
    await act(adminPage, 'Supprimer');
    await expect(adminPage.getByText('Aucun client trouvé')).toBeVisible();
    await auth.signIn(client);
    await expect(auth.main.getByRole('alert')).toContainText('mot de passe incorrect');
  });

  await test.step('an admin cannot remove themself', async () => {
    await open('Administrateurs', DEMO_ADMIN.email);
    await expect(detail).toContainText('C’est votre compte');
    await expect(detail.getByRole('button')).toHaveCount(1);
  });
});
