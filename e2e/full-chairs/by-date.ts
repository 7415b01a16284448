import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { uniqueWord } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { bookingCards, ServiceScreen } from '../support/screens/service-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();
const titles = (page: Page): Locator => page.getByRole('main').getByRole('heading', { level: 3 });
const time = (page: Page, dayAndTime: string): Locator =>
  page.getByRole('link', { name: `Réserver ${dayAndTime}` });

test.describe('search by date', () => {
  const word = uniqueWord();
  let cut: string;

  test.beforeAll(async () => {
    const salon = await api.createSalon();
    cut = await api.publishService(salon, { title: `Coupe ${word}` });
    // Too long for a Saturday, when the salon closes an hour earlier.
    await api.publishService(salon, { title: `Tresses ${word}`, durationMinutes: 510 });
  });

  test('a visitor types a morning and a town, and books a time from the list @phone', async ({
    page,
  }) => {
    const client = await api.createClient();
    await page.goto('/');
    await page.getByLabel('Que cherchez-vous ?').fill(`${word} samedi matin à Lyon`);
    await page.getByRole('button', { name: 'Rechercher' }).click();
    await expect(titles(page)).toHaveText([`Coupe ${word}`]);
    await expect(page.getByLabel('Où ?')).toHaveValue('Lyon');
    await expect(page.getByLabel('Quand ?')).toHaveValue('2027-03-06');
    await expect(page.getByLabel('Moment')).toHaveValue('morning');
    await expectAccessible(page);

    await time(page, 'samedi 6 mars à 9 h 30').click();
    const service = new ServiceScreen(page);
    await service.dialog.getByRole('button', { name: 'Continuer' }).click();
    await new AuthScreen(page).signIn(client);
    await service.fillContact(client);
    await service.confirm();
    await expect(bookingCards(page)).toContainText(/6 mars.*9\sh\s30/);
  });

  test('a time taken meanwhile is said to be, and the list outlives booking', async ({
    page,
    allowStatuses,
  }) => {
    allowStatuses(503);
    await page.goto(`/services?search=coupe+${word}&date=2027-03-09&dayPart=afternoon`);
    await api.book(await api.createClient(), cut, '2027-03-09T11:00:00Z');
    await time(page, 'mardi 9 mars à 12 h 00').click();
    const service = new ServiceScreen(page);
    await expect(service.panel).toContainText('Ce créneau n’est plus disponible.');
    await expect(service.slot('12 h 30')).toBeVisible();

    await page.goBack();
    await page.getByRole('link', { name: 'Retirer le filtre Mar. 9 mars' }).click();
    await expect(time(page, 'aujourd’hui à').first()).toBeVisible();

    await page.route('**/api/booking/free-times*', (route) =>
      route.fulfill({ status: 503, json: {} }),
    );
    await page.reload();
    await expect(page.getByText('Disponibilités non vérifiées').first()).toBeVisible();
    await expect(page.getByRole('link', { name: `Prendre RDV : Coupe ${word}` })).toBeVisible();
  });

  test('works without JavaScript', async ({ browser }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`/services?search=${word}+dimanche`);
    await expect(page.getByText('rien trouvé de libre le dimanche 7 mars')).toBeVisible();
    await page.getByLabel('Quand ?').fill('2027-03-13');
    await page.getByLabel('Moment').selectOption('Après-midi');
    await page.getByRole('button', { name: 'Rechercher' }).click();
    await expect(titles(page)).toHaveText([`Coupe ${word}`]);
    await expect(time(page, 'samedi 13 mars à 12 h 00')).toBeVisible();
    await page.close();
  });
});
