import type { ClientBooking } from '@belle-heure/contracts';
import { expect, type Page } from '@playwright/test';
import { Mailbox } from './support/mailbox';
import { expectAccessible } from './support/page-faults';
import { newPerson } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { bookingCards } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

const api = new SiteApi();

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function linkMailedTo(email: string, subject: RegExp, path: RegExp): Promise<string> {
  const mailbox = new Mailbox();
  return mailbox.link(await mailbox.mail(email, subject), path);
}

async function chooseTime(page: Page, day: string, time: RegExp): Promise<void> {
  await press(page, 'Déplacer');
  await press(page, `${day} 2027`);
  await page.getByRole('radio', { name: time }).check();
}

test('a booking’s link moves and cancels it without signing in, and only once confirmed', async ({
  page,
  allowStatuses,
}) => {
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  const serviceId = await api.publishService(salon);
  const id = await api.book(client, serviceId, '2027-03-09T09:00:00Z');
  const stored = () =>
    api.call<ClientBooking>(`GET /api/booking/bookings/${id}`, undefined, client);
  const link = await linkMailedTo(client.email, new RegExp(salon.name), /\/rendez-vous#/);
  const sent: string[] = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.headers().referer}`));

  await page.goto(link);
  await expect(bookingCards(page)).toContainText(/mardi 9 mars 2027, 10\sh/);
  await expect(page.locator('meta[name="robots"]')).toHaveAttribute('content', /noindex/);
  await press(page, 'Annuler');
  await press(page, 'Non, la garder');
  await chooseTime(page, 'mercredi 10 mars', /^11\sh\s00/);
  await expectAccessible(page);
  expect(await stored()).toMatchObject({ status: 'pending', version: 1 });

  allowStatuses(404, 409);
  await api.book(salon, serviceId, '2027-03-10T10:00:00Z');
  await press(page, 'Confirmer le déplacement');
  await expect(page.getByRole('dialog')).toContainText('Ce créneau n’est plus disponible');
  await page.getByRole('radio', { name: /^14\sh\s00/ }).check();
  await press(page, 'Confirmer le déplacement');
  await expect(bookingCards(page)).toContainText(/mercredi 10 mars 2027, 14\sh/);

  await press(page, 'Annuler');
  await press(page, 'Oui, annuler');
  await expect(bookingCards(page)).toContainText('Vous avez annulé ce rendez-vous.');
  expect(await stored()).toMatchObject({ status: 'cancelled', version: 3 });
  expect(sent.join()).not.toContain(new URL(link).hash.slice(1));

  await page.goto(link.slice(0, -4));
  await expect(heading(page)).toHaveText('Ce lien n’est pas valide');
});

test('a client moves a booking from their list, and verifies their address', async ({
  page,
  allowStatuses,
}) => {
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  await api.book(client, await api.publishService(salon), '2027-03-09T09:00:00Z');
  const link = await linkMailedTo(client.email, /^Confirmez votre adresse/, /confirmer-email#/);
  await page.goto(link);
  await expect(heading(page)).toHaveText('Confirmez votre adresse email');

  allowStatuses(410, 429);
  await new AuthScreen(page).visitAs(client, '/bookings');
  const notice = page.getByRole('region', { name: 'Adresse email à confirmer' });
  await expect(notice).toContainText(client.email);
  await press(page, 'Renvoyer le lien');
  await expect(page.getByText('Un lien a déjà été envoyé à cette adresse.')).toBeVisible();
  await chooseTime(page, 'jeudi 11 mars', /^9\sh\s30/);
  await press(page, 'Confirmer le déplacement');
  await expect(bookingCards(page)).toContainText(/jeudi 11 mars 2027, 9\sh\s30/);

  await page.goto(link);
  await press(page, 'Confirmer mon adresse');
  await expect(heading(page)).toHaveText('Votre adresse est confirmée');
  await expect(heading(page)).toBeFocused();
  await expectAccessible(page);

  await page.reload();
  await press(page, 'Confirmer mon adresse');
  await expect(heading(page)).toHaveText('Ce lien a déjà servi');
  const profile = page.waitForResponse('**/api/identity/me');
  await page.getByRole('link', { name: 'Voir mes réservations' }).click();
  expect(await (await profile).json()).toMatchObject({ emailVerified: true });
  await expect(bookingCards(page)).toHaveCount(1);
  await expect(notice).toHaveCount(0);
});

test('a reader confirms the newsletter, then leaves it', async ({ page, allowStatuses }) => {
  const { email } = newPerson();
  await page.request.post('/api/catalogue/newsletter/subscriptions', {
    data: { email, consent: true },
  });
  const confirmation = await linkMailedTo(email, /^Confirmez/, /newsletter\/confirmation#/);
  await page.goto(confirmation);
  await press(page, 'Confirmer mon inscription');
  await expect(heading(page)).toHaveText('Votre inscription est confirmée');

  const link = await linkMailedTo(email, /est confirmée$/, /newsletter\/desinscription#/);
  const oneClick = `/api/catalogue/newsletter/one-click?token=${new URL(link).hash.slice(1)}`;
  await page.goto(oneClick);
  await expect(page).toHaveURL(link);
  await press(page, 'Me désinscrire');
  await expect(heading(page)).toHaveText('Votre désinscription est enregistrée');

  allowStatuses(410);
  await page.goto(confirmation);
  await press(page, 'Confirmer mon inscription');
  await expect(heading(page)).toHaveText('Ce lien a déjà servi');
  const posted = await page.request.post(oneClick, { form: { 'List-Unsubscribe': 'One-Click' } });
  expect(posted.status()).toBe(204);
});
