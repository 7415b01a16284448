import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { ServiceScreen } from '../support/screens/service-screen';
import { SiteApi, type Account, type Salon } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();
const MARKUP = '<img src=x> Très "bien" & soigné';

const reviewsIn = (page: Page): Locator =>
  page.getByRole('list', { name: 'Avis', exact: true }).getByRole('listitem');

let salon: Salon;
let client: Account;
let serviceId: string;

test.beforeEach(async () => {
  [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  serviceId = await api.publishService(salon);
});

async function completeVisit(service = serviceId, hour = 10): Promise<string> {
  const id = await api.book(client, service, `2027-03-09T${hour}:00:00+01:00`);
  await api.call(`PUT /api/booking/pro/bookings/${id}/status`, { status: 'completed' }, salon);
  return id;
}

async function review(bookingId: string, stars: number, comment: string): Promise<void> {
  await expect(() =>
    api.call('POST /api/catalogue/reviews', { bookingId, stars, comment }, client),
  ).toPass({ intervals: [100] });
}

test('a client reviews a visit, the salon replies, and anyone reads both @phone', async ({
  page,
  otherPage: pro,
  allowStatuses,
}) => {
  allowStatuses(404, 409);
  await completeVisit();
  await new AuthScreen(page).visitAs(client, '/bookings?period=past');
  await page.getByRole('button', { name: 'Laisser un avis' }).click();
  const dialog = page.getByRole('dialog', { name: 'Laisser un avis' });
  await dialog.getByLabel('Votre commentaire').fill(MARKUP);
  await dialog.getByRole('button', { name: 'Publier mon avis' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Veuillez choisir une note de 1 à 5 étoiles.');
  await dialog.getByRole('radio', { name: /^3\sétoiles/ }).check();
  await page.keyboard.press('ArrowRight');
  await expectAccessible(page);

  // As when catalogue has not heard yet that the visit took place.
  await page.route(
    '**/api/catalogue/reviews',
    (route) => route.fulfill({ status: 409, json: { code: 'booking_not_completed' } }),
    { times: 1 },
  );
  await dialog.getByRole('button', { name: 'Publier mon avis' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('img', { name: /^4\sétoiles sur 5/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Laisser un avis' })).toBeHidden();

  await new AuthScreen(pro).visitAs(salon, '/pro/dashboard?tab=reviews');
  for (const [button, text] of [
    ['Répondre', 'Merci'],
    ['Modifier la réponse', 'Merci Zoé, à bientôt.'],
  ] as const) {
    await pro.getByRole('button', { name: button }).click();
    await pro.getByLabel('Votre réponse').fill(text);
    await pro.getByRole('button', { name: 'Publier la réponse' }).click();
    await expect(pro.getByRole('dialog')).toBeHidden();
  }
  await pro.getByRole('button', { name: 'Signaler' }).click();
  await pro.getByRole('radio', { name: 'Hors sujet ou publicitaire' }).check();
  await pro.getByRole('button', { name: 'Envoyer le signalement' }).click();
  await expect(reviewsIn(pro).getByText('Signalé', { exact: true })).toBeVisible();
  await expectAccessible(pro);
  await expect(pro.getByRole('heading', { level: 2, name: /^Avis/ })).toBeVisible();

  await page.getByRole('link', { name: 'Réserver à nouveau' }).click();
  await new ServiceScreen(page).openTab('Avis clients');
  await expect(page).toHaveURL(`/services/${serviceId}?tab=reviews`);
  for (const text of ['Zoé L.', MARKUP, 'Publié le', 'Visite du 9 mars 2027', 'Merci Zoé']) {
    await expect(reviewsIn(page)).toContainText(text);
  }
  await page.getByText('Comment les avis sont-ils vérifiés').click();
  await expect(page.getByText('Seule la personne qui a réservé')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Signaler l’avis de Zoé L.' }).click();
  await page.getByRole('radio', { name: 'Données personnelles' }).check();
  await page.getByRole('button', { name: 'Envoyer le signalement' }).click();
  await expect(page.getByText('Votre signalement est enregistré.')).toBeVisible();
});

test('reviews arrive as HTML, and are extended, sorted and narrowed to the service', async ({
  page,
  request,
}) => {
  const colour = await api.publishService(salon, { title: 'Couleur' });
  for (const [rank, stars] of [1, 5, 5, 4, 5, 4].entries()) {
    await review(await completeVisit(rank < 2 ? serviceId : colour, 10 + rank), stars, MARKUP);
  }
  const address = `/services/${serviceId}?tab=reviews`;
  const html = await (await request.get(address)).text();
  expect(html).toContain('&lt;img src=x&gt; Très');
  expect(html).not.toContain('<img src=x');
  expect(html).toContain('"ratingValue":3,"ratingCount":2');

  await page.goto(address);
  const more = page.getByRole('button', { name: 'Voir plus d’avis' });
  // The tab's code arrives after its HTML; React marks an element once it handles its events.
  await expect
    .poll(() => more.evaluate((button) => Object.keys(button).join()))
    .toContain('__reactProps');
  await expect(reviewsIn(page)).toHaveCount(5);
  await more.click();
  await expect(reviewsIn(page)).toHaveCount(6);
  await page.getByLabel('Trier les avis').selectOption('Les plus anciens');
  await expect(reviewsIn(page).first().getByRole('img')).toHaveAccessibleName('1 étoile sur 5');
  await page.getByLabel('Cette prestation').click();
  await expect(page).toHaveURL(`${address}&sort=oldest&only=service`);
  await expect(reviewsIn(page)).toHaveCount(2);

  await page
    .getByRole('button', { name: /^Signaler/ })
    .first()
    .click();
  await page.getByRole('dialog').getByRole('link', { name: 'Se connecter' }).click();
  await expect(page).toHaveURL(/\/auth\?next=%2Fservices/);
});
