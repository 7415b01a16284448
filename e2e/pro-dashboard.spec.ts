import type { Slot } from '@belle-heure/contracts';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { collectFaults, expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi, type Account } from './support/site-api';

const site = new SiteApi();
const SERVICES_TAB = '/pro/dashboard?tab=services';
const BOOKINGS_TAB = '/pro/dashboard?tab=bookings';
const CONTACT = { firstName: 'Camille', lastName: 'Moreau', phone: '06 12 34 56 78' };

const field = (page: Page, name: string): Locator => page.getByRole('textbox', { name });
const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name });
const rows = (page: Page): Locator => page.getByRole('main').getByRole('listitem');
const toasts = (page: Page): Locator => page.getByRole('region', { name: 'Notifications' });
const status = (row: Locator): Locator => row.getByRole('combobox', { name: 'Statut' });

/** Books the first free slot from tomorrow on, which is at 9:00 in an empty agenda. */
async function book(client: Account, serviceId: string, fields = {}): Promise<{ id: string }> {
  const { days } = await site.call<{ days: { slots: Slot[] }[] }>(
    `GET /api/booking/availability?serviceIds=${serviceId}`,
  );
  const { startsAt } = days.slice(1).flatMap(({ slots }) => slots)[0]!;
  return site.call(
    'POST /api/booking/bookings',
    { serviceIds: [serviceId], startsAt, ...fields },
    client,
  );
}

test.describe('access', () => {
  test('a visitor is asked to sign in first', async ({ page }) => {
    await page.goto('/create-service');

    await expect(page).toHaveURL('/auth?next=%2Fcreate-service');
    await expect(toasts(page)).toContainText('Vous devez être connecté pour créer un service');
  });

  test('a client is told that this is for professionals', async ({ page }) => {
    await new AuthScreen(page).visitAs(await site.createClient(), '/');

    for (const path of ['/pro/dashboard', '/create-service']) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(
        'Espace réservé aux professionnels',
      );
    }
  });

  test('another salon’s service cannot be opened', async ({ page }) => {
    const id = await site.publishService(await site.createSalon());
    await new AuthScreen(page).visitAs(await site.createSalon(), `/pro/services/${id}`);

    await expect(page.getByText('Service non trouvé')).toBeVisible();
  });
});

test.describe('services', () => {
  test('one is created from French input, and has its public page', async ({ page }) => {
    const faults = await collectFaults(page);
    const salon = await site.createSalon();
    await new AuthScreen(page).visitAs(salon, SERVICES_TAB);
    await expect(page.getByText('Aucun service pour le moment')).toBeVisible();
    await page.getByRole('link', { name: 'Créer un service' }).click();

    await field(page, 'Titre').fill('Soin <b>éclat</b>');
    await field(page, 'Prix').fill('-3');
    await page.getByRole('combobox', { name: 'Catégorie' }).selectOption('institut');
    await page.getByRole('checkbox', { name: 'Massage' }).check();
    await page.getByLabel('Activer la tarification dynamique').check();
    await field(page, 'Réduction').fill('95');
    await button(page, 'Créer le service').click();
    await expect(field(page, 'Description')).toBeFocused();
    await expect(field(page, 'Prix')).toHaveAccessibleDescription(
      /Le prix doit être un nombre positif/,
    );
    await expect(field(page, 'Réduction')).toHaveAccessibleDescription(/entre 1 et 90/);
    await expectAccessible(page);

    await field(page, 'Description').fill('Gommage, masque et massage.');
    await field(page, 'Prix').fill('28,50 €');
    await field(page, 'Durée').fill('1h30');
    await field(page, 'Réduction').fill('20');
    await button(page, 'Créer le service').click();

    await expect(rows(page)).toContainText([/Soin <b>éclat<\/b>.*1\sh\s30.*28,50\s€/]);
    await expect(rows(page)).not.toContainText('Publié');
    expect(await site.call('GET /api/catalogue/pro/services', undefined, salon)).toMatchObject({
      items: [
        {
          priceCents: 2850,
          durationMinutes: 90,
          category: 'institut',
          subTypes: ['massage'],
          dynamicPricing: { enabled: true, discountPercentage: 20, minHoursBefore: 24 },
        },
      ],
    });
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await rows(page).getByRole('link', { name: 'Voir' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Soin <b>éclat</b>');
  });

  test('an edit that fails keeps what was typed, and can be sent again', async ({ page }) => {
    const salon = await site.createSalon();
    await site.publishService(salon);
    await new AuthScreen(page).visitAs(salon, SERVICES_TAB);
    await page.getByRole('link', { name: 'Modifier Coupe' }).click();
    await expect(field(page, 'Prix')).toHaveValue('28');

    await field(page, 'Prix').fill('45');
    await page.getByRole('combobox', { name: 'Statut' }).selectOption('Brouillon');
    await page.route('**/api/catalogue/pro/services/*', (route) => route.abort(), { times: 1 });
    await button(page, 'Enregistrer').click();
    await expect(page.getByRole('alert')).toContainText('Erreur lors de la mise à jour du service');
    await button(page, 'Enregistrer').click();

    await expect(toasts(page)).toContainText('Service mis à jour avec succès');
    await expect(rows(page)).toContainText([/Brouillon.*45\s€/]);
    await expect(rows(page).getByRole('link', { name: 'Voir' })).toBeHidden();
  });

  test('one is deleted once that is confirmed', async ({ page }) => {
    const salon = await site.createSalon();
    await site.publishService(salon);
    await new AuthScreen(page).visitAs(salon, SERVICES_TAB);
    const dialog = page.getByRole('dialog');

    await button(page, 'Supprimer Coupe').click();
    await expect(dialog).toContainText('Êtes-vous sûr de vouloir supprimer ce service ?');
    await button(dialog, 'Annuler').click();

    await page.route('**/api/catalogue/pro/services/*', (route) => route.abort(), { times: 1 });
    await button(page, 'Supprimer Coupe').click();
    await button(dialog, 'Supprimer').click();
    await expect(toasts(page)).toContainText('Erreur lors de la suppression du service');

    await button(page, 'Supprimer Coupe').click();
    await button(dialog, 'Supprimer').click();
    await expect(toasts(page)).toContainText('Service supprimé avec succès');
    await expect(page.getByText('Aucun service pour le moment')).toBeVisible();
  });

  test('one that has been booked is said to be archived instead', async ({ page }) => {
    const salon = await site.createSalon();
    await book(await site.createClient(), await site.publishService(salon));
    await new AuthScreen(page).visitAs(salon, SERVICES_TAB);

    await button(page, 'Supprimer Coupe').click();
    await button(page.getByRole('dialog'), 'Supprimer').click();

    await expect(toasts(page)).toContainText('il a été archivé');
    await expect(rows(page)).toContainText(['Archivé']);
  });
});

test.describe('bookings', () => {
  test('a request shows in the salon’s time, and is confirmed in one tap @phone', async ({
    page,
  }) => {
    const faults = await collectFaults(page);
    const [salon, client] = [await site.createSalon(), await site.createClient()];
    await book(client, await site.publishService(salon), {
      contact: CONTACT,
      notes: '<i>Cheveux longs</i>',
    });
    await new AuthScreen(page).visitAs(salon, '/pro/dashboard');

    await page.getByRole('link', { name: 'Réservations (1 en attente)' }).click();
    await expect(page).toHaveURL(BOOKINGS_TAB);
    await expect(rows(page)).toContainText([
      /9\sh\s00 – 9\sh\s30.*Camille Moreau.*<i>Cheveux longs<\/i>/,
    ]);
    await expect(rows(page)).not.toContainText('Avec');
    await expect(page.getByRole('link', { name: CONTACT.phone })).toHaveAttribute(
      'href',
      'tel:+33612345678',
    );
    await expect(status(rows(page)).getByRole('option')).toHaveText([
      'En attente',
      'Confirmé',
      'Terminé',
      'Annulé',
      'Absent',
    ]);
    await expectAccessible(page);

    await button(page, 'Confirmer').click();

    await expect(toasts(page)).toContainText('Statut de la réservation mis à jour');
    await expect(button(page, 'Confirmer')).toBeHidden();
    expect(await site.call('GET /api/booking/bookings', undefined, client)).toMatchObject({
      items: [{ status: 'confirmed' }],
    });
    expect(faults).toEqual([]);
  });

  test('a cancelled one whose time has been taken is not revived unawares', async ({ page }) => {
    const salon = await site.createSalon();
    const service = await site.publishService(salon);
    await book(await site.createClient(), service, { contact: CONTACT });
    await new AuthScreen(page).visitAs(salon, BOOKINGS_TAB);
    const row = rows(page).filter({ hasText: 'Camille Moreau' });

    await status(row).selectOption('Annulé');
    await expect(toasts(page)).toContainText('Statut de la réservation mis à jour');
    await book(await site.createClient(), service);
    await status(row).selectOption('Confirmé');

    await expect(page.getByRole('dialog')).toContainText('a déjà rendez-vous');
    await button(page, 'Ne rien changer').click();
    await expect(status(row)).toHaveValue('cancelled');

    await status(row).selectOption('Confirmé');
    await button(page, 'Rétablir quand même').click();
    await expect(row.getByRole('link', { name: 'Voir dans l’agenda' })).toBeVisible();

    await page.route('**/status', (route) => route.abort());
    await status(row).selectOption('Annulé');
    await expect(toasts(page)).toContainText('Erreur lors de la mise à jour du statut');
    await expect(status(row)).toHaveValue('confirmed');
  });

  test('a search is in the address, and a coming visit is a no-show only on purpose', async ({
    page,
  }) => {
    const [salon, client] = [await site.createSalon(), await site.createClient()];
    const service = await site.publishService(salon);
    await book(client, service, { contact: { ...CONTACT, firstName: 'Zoé' } });
    await book(await site.createClient(), service);
    await new AuthScreen(page).visitAs(salon, BOOKINGS_TAB);
    const search = page.getByRole('searchbox', { name: 'Rechercher' });

    await search.pressSequentially('zoe mor');
    await expect(page).toHaveURL(`${BOOKINGS_TAB}&q=zoe+mor`);
    await expect(rows(page)).toContainText(['Zoé Moreau']);
    await expect(rows(page)).toHaveCount(1);
    await expect(search).toBeFocused();

    await status(rows(page)).selectOption('Absent');
    await expect(page.getByRole('dialog')).toContainText('Ce rendez-vous n’a pas commencé');
    await expectAccessible(page);
    await button(page.getByRole('dialog'), 'Marquer « Absent »').click();
    await expect(toasts(page)).toContainText('Statut de la réservation mis à jour');
    await expect(status(rows(page))).toHaveValue('no_show');

    await page.goBack();
    await expect(search).toHaveValue('');
    await page.getByRole('link', { name: 'Voir dans l’agenda' }).nth(1).click();
    await expect(page).toHaveURL(/tab=agenda&date=\d{4}-\d\d-\d\d$/);
  });

  test('new requests appear on returning to the tab, and by themselves', async ({ page }) => {
    const [salon, client] = [await site.createSalon(), await site.createClient()];
    const service = await site.publishService(salon);
    await site.call('POST /api/booking/pro/staff', { name: 'Inès' }, salon);
    await page.clock.install();
    await new AuthScreen(page).visitAs(salon, BOOKINGS_TAB);
    await expect(page.getByText('Aucune réservation')).toBeVisible();

    await book(client, service);
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expect(rows(page)).toHaveCount(1);

    await book(client, service);
    await page.clock.fastForward(30_000);
    await expect(rows(page)).toHaveCount(2);
    await expect(rows(page).filter({ hasText: 'Avec Inès' })).toHaveCount(1);
  });

  test('the page and the filter are in the address', async ({ page }) => {
    const [salon, client] = [await site.createSalon(), await site.createClient()];
    const service = await site.publishService(salon);
    for (let count = 0; count < 21; count++) {
      const { id } = await book(client, service);
      const body = { status: count === 0 ? 'cancelled' : 'confirmed' };
      await site.call(`PUT /api/booking/pro/bookings/${id}/status`, body, salon);
    }
    await new AuthScreen(page).visitAs(salon, BOOKINGS_TAB);
    await page.goto(`${BOOKINGS_TAB}&page=99&status=inconnu`);
    await expect(page).toHaveURL(`${BOOKINGS_TAB}&page=2`);
    await expect(rows(page)).toHaveCount(1);

    await page.getByLabel('Filtrer par statut').selectOption('Confirmé');
    await expect(page).toHaveURL(`${BOOKINGS_TAB}&status=confirmed`);
    await expect(rows(page)).toHaveCount(20);

    await page.goBack();
    await page.getByRole('link', { name: 'Page précédente' }).click();
    await expect(page).toHaveURL(BOOKINGS_TAB);
    await expect(page.getByText('21 réservations')).toBeVisible();
  });
});
