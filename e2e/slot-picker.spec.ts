import type { Stack } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { test } from './support/visit';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';
import { SiteApi, type Salon } from './support/site-api';
import { startTestStack } from './support/stack';

const CLOSED = {
  monday: [],
  tuesday: [],
  wednesday: [],
  thursday: [],
  friday: [],
  saturday: [],
  sunday: [],
};

// A stack of its own, since these tests move the clock and stop a service.
let stack: Stack;
let api: SiteApi;
let salon: Salon;
let serviceId: string;
let service: ServiceScreen;

test.beforeAll(async () => {
  stack = await startTestStack();
  api = new SiteApi(stack.url);
});
test.afterAll(() => stack.stop());

test.beforeEach(async ({ page }) => {
  stack.setClock(new Date('2027-03-31T19:00:00+02:00'));
  salon = await api.createSalon();
  serviceId = await api.publishService(salon);
  service = new ServiceScreen(page);
});

const addressOf = (id: string): string => `${stack.url}/services/${id}`;

test('opened on 31 March at 19:00, it shows 1 April, and 3 April can be booked', async ({
  page,
}) => {
  const client = await api.createClient();
  await new AuthScreen(page).visitAs(client, `/services/${serviceId}`, stack.url);
  await expect(service.day('jeudi 1er avril')).toHaveAttribute('aria-pressed', 'true');
  await expect(service.day('dimanche 4 avril')).toBeDisabled();

  await service.panel.getByRole('button', { name: 'Mois précédent' }).click();
  await expect(service.day('mercredi 31 mars')).toBeDisabled();
  await service.panel.getByRole('button', { name: 'Prochain créneau' }).click();

  await service.pick('samedi 3 avril', '9 h 30');
  await service.fillContact(client);
  await service.confirm();
  await expect(bookingCards(page)).toContainText('samedi 3 avril 2027, 9 h 30');
  await expect(bookingCards(page).locator('time')).toHaveAttribute(
    'datetime',
    '2027-04-03T07:30:00.000Z',
  );
});

test('it opens on a first slot that is months ahead, and stops at the horizon', async ({
  page,
}) => {
  await api.setAgenda(salon, {
    hours: { ...CLOSED, tuesday: [{ start: '09:00', end: '09:30' }] },
    policy: { instantConfirmation: true },
  });
  for (const day of [
    '04-06',
    '04-13',
    '04-20',
    '04-27',
    '05-04',
    '05-11',
    '05-18',
    '05-25',
    '06-01',
  ]) {
    await api.book(await api.createClient(), serviceId, `2027-${day}T09:00:00+02:00`);
  }
  await page.goto(addressOf(serviceId));
  await expect(service.day('mardi 8 juin')).toHaveAttribute('aria-pressed', 'true');
  await expect(service.panel.getByRole('radio')).toHaveCount(1);
  await expect(service.panel.getByRole('button', { name: 'Mois suivant' })).toBeDisabled();
});

test('it says so when nothing is free at all', async ({ page }) => {
  await api.setAgenda(salon, { hours: CLOSED });
  await page.goto(addressOf(serviceId));
  await expect(
    service.panel.getByRole('heading', { name: 'Aucun créneau disponible' }),
  ).toBeVisible();
  await expectAccessible(page);
});

test('it works from the keyboard alone, across months', async ({ page }) => {
  await page.goto(addressOf(serviceId));
  await expect(service.slot('9 h 00')).toBeVisible();
  await service.bookButton.press('Enter');
  await expect(service.panel.getByRole('alert')).toHaveText(
    'Veuillez sélectionner une date et une heure',
  );

  await service.day('jeudi 1er avril').focus();
  for (const key of ['PageDown', 'ArrowDown', 'Home', 'ArrowRight']) await page.keyboard.press(key);
  await expect(service.day('mardi 4 mai')).toBeFocused();
  await expect(service.day('mardi 4 mai')).toBeEnabled();
  for (const key of ['Enter', 'Tab', 'ArrowRight', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(service.dialog).toContainText('Mardi 4 mai à 9 h 30');
  await page.keyboard.press('Escape');
  await expect(service.bookButton).toBeFocused();
});

test('a discounted slot shows its price, and the others none', async ({ page }) => {
  const dynamicPricing = { enabled: true, discountPercentage: 25, minHoursBefore: 24 };
  await page.goto(addressOf(await api.publishService(salon, { dynamicPricing })));
  await expect(service.slot('9 h 00')).toHaveAccessibleName('9 h 00 21 € au lieu de 28 €');
  await expectAccessible(page);
  await service.day('vendredi 2 avril').click();
  await expect(service.slot('9 h 00')).toHaveAccessibleName('9 h 00');
});

test('an overseas salon’s times are its own', async ({ page }) => {
  const id = await api.publishService(
    await api.createSalon({ postcode: '97400', city: 'Saint-Denis' }),
  );
  await page.goto(addressOf(id));
  await expect(service.slot('9 h 00')).toHaveValue('2027-04-01T05:00:00.000Z');
  await expect(service.panel).toContainText('heure locale');
});

test('a request left unanswered is explained as expired', async ({ page }) => {
  const client = await api.createClient();
  await api.book(client, serviceId, '2027-04-10T10:00:00+02:00');
  stack.setClock(new Date('2027-04-03T12:00:00+02:00'));
  await new AuthScreen(page).visitAs(client, '/bookings?period=past', stack.url);
  await expect(async () => {
    await page.reload();
    await expect(bookingCards(page)).toContainText('Cette demande a expiré', { timeout: 2_000 });
  }).toPass();
});

test('it waits by itself for booking to hear of a service', async ({ page, allowStatuses }) => {
  allowStatuses(404);
  await page.route('**/api/booking/availability*', (route) =>
    route.fulfill({ status: 404, json: { code: 'service_not_found' } }),
  );
  await page.goto(addressOf(serviceId));
  await expect(service.panel).toContainText('Les disponibilités arrivent');
  await page.unrouteAll();
  await expect(service.slot('9 h 00')).toBeVisible();
});

test('with booking down the rest of the page works, and a retry recovers', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(502, 503);
  await api.publishService(salon, { title: 'Brushing' });
  await stack.processes.booking.stop();
  try {
    await page.goto(`${stack.url}/services?provider=${salon.id}&date=2027-03-07`);
    await expect(page.getByRole('alert')).toContainText('n’ont pas pu être vérifiées');
    await expect(page.getByRole('heading', { name: 'Brushing' })).toBeVisible();
    await page.goto(addressOf(serviceId));
    await expect(service.panel).toContainText('Impossible de charger les disponibilités');
    await expect(page.getByRole('link', { name: /^Brushing/ })).toBeVisible();
    await expect(page.getByRole('link', { name: '01 99 00 12 34' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await stack.processes.booking.start();
  }
  await service.panel.getByRole('button', { name: 'Réessayer' }).click();
  await expect(service.slot('9 h 00')).toBeVisible();
});
