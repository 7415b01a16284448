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

test('a visit of two services for a relative, with a chosen stylist, is discounted, moved and booked again', async ({
  page,
}) => {
  const addStaff = async (name: string): Promise<string> =>
    (await api.call<{ id: string }>('POST /api/booking/pro/staff', { name }, salon)).id;
  const [lucie, yanis] = [await addStaff('Lucie'), await addStaff('Yanis')];
  const colour = await api.publishService(salon, {
    title: 'Couleur',
    priceCents: 5000,
    durationMinutes: 60,
    staffIds: [lucie],
    dynamicPricing: { enabled: true },
  });
  await api.publishService(salon, { title: 'Barbe', staffIds: [yanis] });
  const quiet = { weekday: 'tuesday', start: '09:00', end: '12:00', discountPercentage: 20 };
  await api.call('PUT /api/booking/pro/quiet-periods', { periods: [quiet] }, salon);
  const stylist = page.getByLabel('Avec qui');

  await page.goto(`/services/${serviceId}`);
  await expect(stylist.getByRole('option')).toHaveCount(4);
  await page.getByRole('button', { name: 'Ajouter une prestation' }).click();
  await page.getByRole('checkbox', { name: /^Couleur/ }).check();
  await expect(page.getByRole('checkbox', { name: /^Barbe/ })).toBeDisabled();
  await expect(page.getByRole('dialog')).toContainText('78 € 2 prestations · 1 h 30');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Valider' }).click();
  await expect(stylist.getByRole('option')).toHaveText(['Sans préférence', 'Lucie']);
  await stylist.selectOption('Lucie');
  await page.getByRole('link', { name: 'Avis clients' }).click();
  await expect(page).toHaveURL(`/services/${serviceId}?tab=reviews&with=${colour}&staff=${lucie}`);

  await service.day('mardi 9 mars').click();
  await expect(service.slot('10 h 00')).toHaveAccessibleName('10 h 00 68 € au lieu de 78 €');
  await expect(service.slot('14 h 00')).toHaveAccessibleName('14 h 00');
  await expect(service.panel).toContainText('le plus bas des 30 derniers jours');
  await service.pick('mardi 9 mars', '10 h 00');
  await service.dialog.getByLabel('Je réserve pour un proche').check();
  await service.dialog.getByRole('button', { name: 'Continuer' }).click();
  await expect(service.dialog.getByLabel('Son prénom')).toBeFocused();
  await service.dialog.getByLabel('Son prénom').fill('Maëlys');
  await service.dialog.getByRole('button', { name: 'Continuer' }).click();
  await expect(page).toHaveURL(/\/auth/);
  expect(decodeURIComponent(decodeURIComponent(page.url()))).not.toContain('Maëlys');
  await new AuthScreen(page).signIn(client);
  await expect(service.dialog).toContainText(/Coupe \+ Couleur.*68\s€.*Avec Lucie/);
  await service.fillContact(client);
  await service.confirm();
  await expect(bookingCards(page)).toContainText(/avec\sLucie.*11\sh\s30Pour Maëlys.*68\s€/);

  await page.getByRole('button', { name: 'Déplacer' }).click();
  await expect(stylist).toHaveValue(lucie);
  await page.getByRole('radio', { name: /^14\sh\s00/ }).check();
  await expect(page.getByRole('dialog')).toContainText('pour 78 € au lieu de 68 €');
  await page.getByRole('button', { name: 'Confirmer le déplacement' }).click();
  await expect(bookingCards(page)).toContainText('14 h 00 – 15 h 30');

  await page.getByRole('button', { name: 'Annuler' }).click();
  await page.getByRole('button', { name: 'Oui, annuler' }).click();
  await page.getByRole('link', { name: 'Passées et annulées' }).click();
  await page.getByRole('link', { name: 'Réserver à nouveau' }).click();
  await service.pick('mercredi 10 mars', '9 h 00');
  await service.confirm();
  await expect(bookingCards(page)).toContainText(/Coupe \+ Couleur.*Lucie.*Pour Maëlys.*78\s€/);

  // An old link may name someone who does not do the visit, or a service that is gone.
  await page.goto(`/services/${colour}?staff=${yanis}`);
  await expect(service.panel).toContainText('La personne choisie n’assure pas ce rendez-vous');
  await page.goto(`/services/${colour}?with=${salon.id}`);
  await expect(service.panel).toContainText('Une prestation ajoutée n’est plus proposée');
  await expect(service.panel.getByRole('radio').first()).toBeVisible();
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
