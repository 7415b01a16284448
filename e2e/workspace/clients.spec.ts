import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();

const press = (scope: Page | Locator, name: string): Promise<void> =>
  scope.getByRole('button', { name, exact: true }).click();

test('a salon keeps its client file and rewards a regular', async ({ page, allowStatuses }) => {
  allowStatuses(400);
  const [salon, zoe] = await Promise.all([site.createSalon(), site.createClient()]);
  const cut = await site.publishService(salon, { priceCents: 60_00 });
  const booked = await site.book(zoe, cut, '2027-03-09T09:00:00+01:00');
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const toasts = page.getByRole('region', { name: 'Notifications' });
  const section = (name: string): Locator => main.getByRole('region', { name });
  const field = (name: RegExp): Locator => dialog.getByRole('textbox', { name });

  await test.step('turns loyalty on, and a completed visit opens a card', async () => {
    await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=loyalty-card');
    await expect(main).toContainText('Aucune carte de fidélité');
    await press(main, 'Configurer');
    await dialog.getByLabel('Activer le programme').check();
    await dialog.getByLabel('Rendez-vous prioritaires').check();
    await field(/Points par euro/).fill('0');
    await press(dialog, 'Enregistrer');
    await expect(dialog).toContainText('Erreur lors de la sauvegarde des règles de fidélité');
    await expect(field(/Points par euro/)).toHaveAccessibleDescription(/entre 0,1 et 100/);
    await field(/Points par euro/).fill('1,5');
    await press(dialog, 'Enregistrer');
    await expect(main).toContainText('1,5 point par euro dépensé');

    await site.call(
      `PUT /api/booking/pro/bookings/${booked}/status`,
      { status: 'completed' },
      salon,
    );
    await page.reload();
    await expect(main).toContainText('Encore 10 points pour 10 % de réduction');
  });

  await test.step('gives a bonus, then the reward', async () => {
    await expect(main.getByRole('button', { name: 'Utiliser la récompense' })).toHaveCount(0);
    await press(main, 'Ajouter 10 points');
    await expect(toasts).toContainText('Points ajoutés avec succès');
    await expectAccessible(page);
    await press(main, 'Ajouter 10 points');
    await expect(main).toContainText('110 points');
    await press(main, 'Utiliser la récompense');
    await press(dialog, 'Confirmer');
    await expect(toasts).toContainText('Récompense utilisée avec succès');
    await press(main, 'Transactions');
    await expect(dialog.getByRole('row')).toHaveText([
      /Points/,
      /Récompense utilisée.*100/,
      /Points bonus.*\+10/,
      /Points bonus.*\+10/,
      /Visite du 9 mars 2027.*\+90/,
    ]);
    await press(dialog, 'Fermer');
  });

  await test.step('opens a second record by mistake, with a note and a consent', async () => {
    await main.getByRole('link', { name: 'Clients', exact: true }).click();
    await press(main, 'Nouveau client');
    await field(/^Prénom/).fill('zoe');
    await field(/^Nom/).fill('LOEUILLET');
    await field(/^Téléphone/).fill('06 39');
    await press(dialog, 'Enregistrer');
    await expect(field(/^Téléphone/)).toHaveAccessibleDescription(/numéro de téléphone valide/);
    await field(/^Téléphone/).fill('+33 6 39 98 00 01');
    await press(dialog, 'Enregistrer');
    await expect(page).toHaveURL(/tab=clients&client=/);

    await press(main, 'Ajouter une note');
    await field(/^Note/).fill('Coloration 6.3');
    await press(dialog, 'Enregistrer');
    await press(main, 'Noter son choix');
    await dialog.getByText('Accepte les offres').click();
    await dialog.getByText('Par téléphone').click();
    await press(dialog, 'Enregistrer');
    await expect(dialog).toHaveCount(0);
  });

  await test.step('on a phone, merges the two, finds her by number and blocks her', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await section('Doublons')
      .getByRole('button', { name: /Zoé Lœuillet/ })
      .click();
    await dialog.getByRole('radio', { name: /Zoé Lœuillet/ }).check();
    await press(dialog, 'Fusionner');
    await expect(main.getByRole('heading', { level: 2 })).toHaveText(['Zoé Lœuillet']);

    await main.getByRole('link', { name: 'Tous les clients' }).click();
    await main.getByRole('searchbox').fill('07 07');
    await expect(main).toContainText('Aucune fiche ne correspond');
    await main.getByRole('searchbox').fill('+33 1 99');
    await main.getByRole('link', { name: /Zoé Lœuillet/ }).click();
    await expect(main.getByRole('definition')).toHaveText(['1', '60 €', '0', '0']);
    await expect(section('Notes privées').getByRole('listitem')).toContainText([
      '06 39 98 00 01',
      'Coloration 6.3',
    ]);
    await expect(section('Autorisations')).toContainText(/Accord donné le .* 2027, par téléphone/);
    await expect(section('Historique')).toContainText('9 mars 2027');
    await press(main, 'Bloquer');
    await expect(main).toContainText('Bloqué en ligne');
    await expectAccessible(page);
    await expect(site.book(zoe, cut, '2027-03-10T09:00:00+01:00')).rejects.toThrow(
      'online_booking_unavailable',
    );

    await main.getByRole('link', { name: 'Prendre rendez-vous' }).click();
    await expect(main.getByRole('region', { name: 'Agenda' })).toContainText('Zoé Lœuillet');
  });
});
