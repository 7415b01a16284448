import { expect, type Page } from '@playwright/test';
import { blockDay } from '../support/full-day';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { bookingCards } from '../support/screens/service-screen';
import { SiteApi, type Account } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();
const DAY = '2027-03-09';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

function wait(client: Account, serviceId: string, firstName: string): Promise<unknown> {
  const contact = { firstName, lastName: client.lastName, phone: client.phone };
  const request = { serviceIds: [serviceId], date: DAY, contact };
  return api.call('POST /api/booking/waiting-list', request, client);
}

async function offerMailedTo({ email }: Account): Promise<string> {
  const mailbox = new Mailbox();
  return mailbox.link(await mailbox.mail(email, /Un créneau s’est libéré/), /\/offre#/);
}

test('a cancelled slot goes down the waiting list, and is booked from a mail', async ({
  page,
  otherPage,
}) => {
  const [salon, leaving, first, second] = await Promise.all([
    api.createSalon(),
    api.createClient(),
    api.createClient(),
    api.createClient(),
  ]);
  const serviceId = await api.publishService(salon, { durationMinutes: 180 });
  const morning = await api.book(leaving, serviceId, `${DAY}T08:00:00Z`);
  for (const time of ['11', '14']) await api.book(leaving, serviceId, `${DAY}T${time}:00:00Z`);
  await wait(first, serviceId, 'Maëlle');

  await test.step('a visitor asks for the morning of a full day, and signs in on the way', async () => {
    await page.goto(`/services/${serviceId}`);
    await press(page, 'mardi 9 mars 2027, complet');
    await press(page, 'Me prévenir si un créneau se libère');
    const dialog = page.getByRole('dialog', { name: 'Liste d’attente' });
    await dialog.getByRole('radio', { name: 'Matin' }).check();
    await expectAccessible(page);
    await press(page, 'Continuer');
    await new AuthScreen(page).signIn(second);
    await expect(dialog.getByRole('radio', { name: 'Matin' })).toBeChecked();
    await dialog.getByLabel('Prénom', { exact: true }).fill(second.firstName);
    await dialog.getByLabel('Nom', { exact: true }).fill(second.lastName);
    await dialog.getByLabel('Téléphone').fill(second.phone);
    await press(page, 'M’inscrire sur la liste');
    const requests = page.getByRole('region', { name: 'Liste d’attente' });
    await expect(requests).toContainText('Mardi 9 mars, matin');
  });

  await test.step('the first in line lets the slot go', async () => {
    await api.call(`POST /api/booking/bookings/${morning}/cancel`, undefined, leaving);
    await otherPage.goto(await offerMailedTo(first));
    await press(otherPage, 'Le laisser à quelqu’un d’autre');
    await expect(otherPage.getByRole('main')).toContainText('Vous gardez votre place');
  });

  await test.step('the next takes it, without signing in', async () => {
    await otherPage.goto(await offerMailedTo(second));
    await expect(otherPage.getByRole('timer')).toContainText(/Encore \d+\sminutes/);
    await expect(otherPage.getByRole('main')).toContainText(/28\s€.*Mardi 9 mars à 9\sh\s00/);
    await expectAccessible(otherPage);
    await press(otherPage, 'Réserver ce créneau');
    await expect(bookingCards(otherPage)).toContainText(/mardi 9 mars 2027, 9\sh\s00/);
  });
});

test('a client withdraws a request, and the salon removes another', async ({ page, otherPage }) => {
  const [salon, first, second] = await Promise.all([
    api.createSalon(),
    api.createClient(),
    api.createClient(),
  ]);
  const serviceId = await api.publishService(salon);
  await blockDay(api, salon, DAY);
  await wait(first, serviceId, 'Maëlle');
  await wait(second, serviceId, 'Inès');
  await Promise.all([
    new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=waiting-list'),
    new AuthScreen(otherPage).visitAs(first, '/bookings'),
  ]);
  const names = page.getByRole('main').getByRole('heading', { level: 4 });
  await expect(names).toHaveText(['Maëlle Lœuillet', 'Inès Lœuillet']);
  await expectAccessible(page);

  await press(otherPage, 'Retirer ma demande');
  await press(otherPage, 'Oui, retirer');
  await expect(otherPage.getByRole('region', { name: 'Liste d’attente' })).toBeHidden();
  await expect(names).toHaveText(['Inès Lœuillet']);

  await press(page, 'Retirer Inès Lœuillet');
  await press(page, 'Retirer');
  await expect(page.getByRole('heading', { name: 'Personne n’attend de créneau' })).toBeVisible();
});
