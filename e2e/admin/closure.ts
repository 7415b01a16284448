import { expect } from '@playwright/test';
import { test } from '../support/admin';
import { Mailbox } from '../support/mailbox';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';

test('an admin deletes a professional, which closes their salon', async ({ page, adminPage }) => {
  const site = new SiteApi();
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  await site.book(client, await site.publishService(salon), '2027-03-09T09:00:00Z');

  await test.step('the confirmation counts what it will affect', async () => {
    await adminPage.goto(`/admin/professionals?search=${salon.id}`);
    await adminPage.getByRole('link', { name: salon.name }).click();
    await adminPage.getByRole('button', { name: 'Supprimer' }).click();
    const dialog = adminPage.getByRole('dialog', { name: 'Supprimer le compte' });
    await expect(dialog).toContainText('Êtes-vous sûr de vouloir supprimer cet élément ?');
    await expect(dialog.getByRole('listitem')).toContainText([
      `${salon.name} est retiré du site`,
      '1 rendez-vous à venir annulé',
      '1 service effacé',
      '1 abonnement résilié',
    ]);
    await dialog.getByRole('button', { name: 'Supprimer' }).click();
    await expect(adminPage.getByText('Compte supprimé.')).toBeVisible();
  });

  await test.step('the salon leaves the site, and its owner and its client are told', async () => {
    const address = `/api/catalogue/establishments/${salon.id}`;
    await expect.poll(async () => (await page.request.get(address)).status()).toBe(404);
    const mailbox = new Mailbox();
    await mailbox.mail(salon.email, /Votre compte a été supprimé/);
    await mailbox.mail(client.email, /Rendez-vous annulé/);
  });

  await test.step('the client keeps the booking, with nothing left to press', async () => {
    await new AuthScreen(page).visitAs(client, '/bookings?period=past');
    const card = page.getByRole('listitem').filter({ hasText: salon.name });
    await expect(card).toContainText('Cet établissement n’est plus sur Belle Heure.');
    await expect(card.getByRole('link').or(card.getByRole('button'))).toHaveCount(0);
  });
});
