import type { Page as Paged, ClientBooking } from '@belle-heure/contracts';
import { expect } from '@playwright/test';
import { test } from './support/visit';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';
import { SiteApi, type Account, type Salon } from './support/site-api';

const api = new SiteApi();
const MARCH_9_AT_10 = '2027-03-09T09:00:00.000Z';

let salon: Salon;
let client: Account;
let serviceId: string;
let service: ServiceScreen;

test.beforeEach(async ({ page }) => {
  [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  serviceId = await api.publishService(salon);
  service = new ServiceScreen(page);
});

const storedBookings = async (): Promise<ClientBooking[]> =>
  (await api.call<Paged<ClientBooking>>('GET /api/booking/bookings', undefined, client)).items;

test.describe('confirming', () => {
  test.beforeEach(async ({ page }) => {
    await new AuthScreen(page).visitAs(client, `/services/${serviceId}`);
    await service.pick('mardi 9 mars', '10 h 00');
    await service.fillContact(client);
  });

  test('asks for a name and phone at the first booking only', async ({ page, allowStatuses }) => {
    allowStatuses(400);
    const phone = service.dialog.getByLabel('Téléphone');
    await phone.fill('06 12');
    await service.confirm();
    await expect(phone).toHaveAccessibleDescription(/téléphone valide/);
    await expect(phone).toBeFocused();
    await phone.fill(client.phone);
    const saved = page.waitForResponse((response) => response.request().method() === 'PATCH');
    await service.confirm();
    await saved;

    await page.goto(`/services/${serviceId}`);
    await service.pick('mardi 9 mars', '11 h 00');
    await expect(service.dialog).toContainText('Au nom de Zoé Lœuillet');
    await expect(phone).toHaveCount(0);
    await service.confirm();
    await expect(bookingCards(page)).toHaveCount(2);
  });

  test('offers fresh slots when this one was taken meanwhile', async ({ page, allowStatuses }) => {
    allowStatuses(409);
    await service.dialog.getByLabel('Notes').fill('Frange courte');
    await api.book(await api.createClient(), serviceId, MARCH_9_AT_10);
    await service.confirm();
    await expect(service.panel.getByRole('alert')).toContainText(
      'Ce créneau n’est plus disponible',
    );
    await expect(service.slot('10 h 00')).toHaveCount(0);
    await expectAccessible(page);

    await service.pick('mardi 9 mars', '10 h 30');
    await service.confirm();
    await expect(bookingCards(page)).toContainText('10 h 30 – 11 h 00');
    await expect(bookingCards(page)).toContainText('Frange courte');
  });

  test('asks again when the price has changed', async ({ page, allowStatuses }) => {
    allowStatuses(409);
    await api.call(`PATCH /api/catalogue/pro/services/${serviceId}`, { priceCents: 3200 }, salon);
    const offered = async () =>
      JSON.stringify(await api.call(`GET /api/booking/availability?serviceIds=${serviceId}`));
    await expect.poll(offered).toContain('"priceCents":3200');
    await service.confirm();
    await expect(service.dialog.getByRole('alert')).toContainText('passé de 28 € à 32 €');
    expect(await storedBookings()).toEqual([]);
    await service.confirm();
    await expect(bookingCards(page)).toContainText('32 €');
  });

  test('books once when the answer is lost and the client tries again', async ({
    page,
    allowStatuses,
  }) => {
    allowStatuses(502);
    await page.route(
      '**/api/booking/bookings',
      async (route) => {
        await route.fetch();
        await route.fulfill({ status: 502, json: {} });
      },
      { times: 1 },
    );
    await service.confirm();
    await expect(service.dialog.getByRole('alert')).toHaveText(
      'Erreur lors de la réservation. Veuillez réessayer.',
    );
    expect(await storedBookings()).toHaveLength(1);
    await service.confirm();
    await expect(page).toHaveURL('/bookings');
    expect(await storedBookings()).toMatchObject([{ startsAt: MARCH_9_AT_10 }]);
  });
});

test('a visitor whose slot went while they signed in is told so', async ({ page }) => {
  await page.goto(`/services/${serviceId}`);
  await service.pick('mardi 9 mars', '10 h 00');
  await service.dialog.getByRole('button', { name: 'Continuer' }).click();
  await api.book(await api.createClient(), serviceId, MARCH_9_AT_10);
  await new AuthScreen(page).signIn(client);
  await expect(service.panel.getByRole('alert')).toContainText('Ce créneau n’est plus disponible');
  await expect(service.day('mardi 9 mars')).toHaveAttribute('aria-pressed', 'true');
  await expect(service.dialog).toHaveCount(0);
});

test.describe('cancelling', () => {
  let bookingId: string;

  test.beforeEach(async ({ page }) => {
    bookingId = await api.book(client, serviceId, MARCH_9_AT_10);
    await new AuthScreen(page).visitAs(client, '/bookings');
    await page.getByRole('button', { name: 'Annuler' }).click();
  });

  test('needs a confirmation, and frees the slot', async ({ page }) => {
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Non, la garder' }).click();
    await expect(page.getByRole('button', { name: 'Annuler' })).toBeFocused();
    expect(await storedBookings()).toMatchObject([{ status: 'pending' }]);

    await page.getByRole('button', { name: 'Annuler' }).click();
    await page.getByRole('button', { name: 'Oui, annuler' }).click();
    await expect(page.getByRole('heading', { name: 'Aucune réservation' })).toBeVisible();
    await page.getByRole('link', { name: 'Passées et annulées' }).click();
    await expect(bookingCards(page).getByText('Annulé', { exact: true })).toBeVisible();

    await page.getByRole('link', { name: 'Réserver à nouveau' }).click();
    await service.pick('mardi 9 mars', '10 h 00');
    await expect(service.dialog).toContainText('Mardi 9 mars à 10 h 00');
  });

  test('is refused once the salon has confirmed', async ({ page, allowStatuses }) => {
    allowStatuses(409);
    await api.call(
      `PUT /api/booking/pro/bookings/${bookingId}/status`,
      { status: 'confirmed' },
      salon,
    );
    await page.getByRole('button', { name: 'Oui, annuler' }).click();
    await expect(bookingCards(page).getByText('Confirmé', { exact: true })).toBeVisible();
    await expect(bookingCards(page)).toContainText('Prévenez l’établissement par téléphone');
    await expect(page.getByRole('button', { name: 'Annuler' })).toHaveCount(0);
  });
});
