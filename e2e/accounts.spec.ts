// A client's own space, from sign-in to their purchases. Passwords, second factors, linked
// identities, devices and rights each have a file in e2e/accounts/.
import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi, type Account, type Salon } from './support/site-api';
import { test } from './support/visit';

const api = new SiteApi();
const STREET = '8 Rue d’Ivry 69004 Lyon';

const tile = (page: Page, name: string): Locator =>
  page.getByRole('navigation', { name: 'Raccourcis' }).getByRole('link', { name });
const itemsOf = (page: Page, name: string): Locator =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');

async function expectAvatarIn(place: Locator): Promise<void> {
  const avatar = place.locator('img[src^="/api/identity/avatars/"]').first();
  await avatar.scrollIntoViewIfNeeded();
  await expect(avatar).toHaveJSProperty('naturalWidth', 256);
}

/** A completed visit at a new salon, which gives a point for each euro. */
async function visit(
  client: Account,
  day: string,
  priceCents: number,
): Promise<{ salon: Salon; serviceId: string; bookingId: string }> {
  const salon = await api.createSalon();
  const serviceId = await api.publishService(salon, { priceCents });
  await api.call('PATCH /api/booking/pro/loyalty-programme', { enabled: true }, salon);
  const bookingId = await api.book(client, serviceId, `2027-03-${day}T10:00:00+01:00`);
  const status = 'completed';
  await api.call(`PUT /api/booking/pro/bookings/${bookingId}/status`, { status }, salon);
  return { salon, serviceId, bookingId };
}

test('a client fills in their profile, is seen under it, and follows cards and purchases', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(400, 422);
  const client = await api.createClient();
  const main = page.getByRole('main');
  const heading = main.getByRole('heading', { level: 1 });
  const field = (label: string): Locator => main.getByLabel(label, { exact: true });
  const save = main.getByRole('button', { name: 'Enregistrer', exact: true });

  await test.step('signing in leads to the dashboard, where nothing is filled in yet', async () => {
    await page.goto('/auth');
    await new AuthScreen(page).signIn(client);
    await expect(page).toHaveURL('/dashboard');
    await expect(main.getByText('Profil à compléter')).toBeVisible();
    await expect(main.getByText('Votre première carte apparaîtra ici')).toBeVisible();
    await tile(page, 'Mes Achats').click();
    await expect(main.getByRole('heading', { name: 'Aucun achat' })).toBeVisible();
  });

  await visit(client, '09', 600_00);
  const silver = await visit(client, '10', 250_00);
  const { salon, serviceId, bookingId } = await visit(client, '11', 28_00);
  await api.book(client, serviceId, '2027-03-12T10:00:00+01:00');
  await api.call(
    'POST /api/messaging/messages',
    { receiverId: salon.id, content: 'Merci' },
    client,
  );
  await expect(() =>
    api.call('POST /api/catalogue/reviews', { bookingId, stars: 5 }, client),
  ).toPass({ intervals: [100] });

  await test.step('the form says what is missing, and takes a photo', async () => {
    await page.goto('/profile?role=admin');
    await expect(main.getByRole('heading', { name: 'Profil non trouvé' })).toBeVisible();
    await main.getByRole('link', { name: 'Créer mon profil' }).click();
    await main.getByLabel('Instagram').fill('javascript:alert(1)');
    await save.click();
    await expect(field('Civilité')).toBeFocused();
    await expect(main.locator('[aria-invalid="true"]')).toHaveCount(6);

    const input = main.locator('input[type=file]');
    const file = { name: 'moi.png', mimeType: 'image/png' };
    await input.setInputFiles({ ...file, buffer: Buffer.from('Pas une image') });
    await expect(main.getByText('Ce fichier n’est pas une image lisible')).toBeVisible();
    const create = { width: 400, height: 300, channels: 3, background: '#b9c8b0' } as const;
    await input.setInputFiles({ ...file, buffer: await sharp({ create }).png().toBuffer() });
    await expectAvatarIn(main);
    await expectAccessible(page);
  });

  await test.step('an address is suggested, and so is a username in place of a taken one', async () => {
    // The shared stack has no geocoder.
    await page.route('**/api/catalogue/places?*', (route) =>
      route.fulfill({ json: { items: [{ kind: 'address', label: STREET }] } }),
    );
    await field('Adresse').fill('8 rue d');
    await main.getByRole('option', { name: STREET }).click();
    await field("Nom d'utilisateur").fill(silver.salon.username.toUpperCase());
    await field('Civilité').selectOption('Madame');
    await field('Nom').fill('Martin');
    await field('Prénom').fill('Léa');
    await field('Téléphone').fill('0199001234');
    await main.getByLabel('Instagram').fill('instagram.com/lea');
    await save.click();
    await expect(main.getByText("Ce nom d'utilisateur est déjà pris.")).toBeVisible();
    await main.getByRole('button', { name: /^Enregistrer avec \w+\d{6}$/ }).click();

    await expect(page).toHaveURL('/profile');
    await expect(main.getByText('Profil complet')).toBeVisible();
    await expect(main.getByText('Membre depuis le 1er mars 2027')).toBeVisible();
    await expect(main.getByRole('definition')).toHaveText([
      'Madame',
      'Léa Martin',
      /\d{6}$/,
      client.email,
      STREET,
      /^01\s99\s00\s12\s34$/,
      'Instagram',
    ]);
    const link = main.getByRole('link', { name: 'Instagram' });
    await expect(link).toHaveAttribute('href', 'https://instagram.com/lea');
    await expectAccessible(page);
  });

  await test.step('the dashboard previews two cards, and opens on all of them', async () => {
    const cards = itemsOf(page, 'Cartes de fidélité');
    await main.getByRole('link', { name: 'Mon espace' }).click();
    await expect(cards).toHaveText([/Bronze28\spoints.*Encore 72\spoints/, /Argent/]);
    await expectAccessible(page);
    await tile(page, 'Mes Cartes de Fidélité').click();
    await expect(page).toHaveURL('/dashboard?showLoyaltyCards=true');
    await expect(heading).toBeFocused();
    await expect(cards).toHaveCount(3);
    await expect(cards.last()).toContainText(/Or\d+\spoints.*Récompense disponible/);
    await expect(cards.last().getByRole('progressbar')).toHaveJSProperty('position', 1);
    await cards.first().getByRole('button', { name: 'Historique' }).click();
    await expect(page.getByRole('dialog').getByRole('row').last()).toContainText(/Gain.*\+28/);
    await page.keyboard.press('Escape');
    await page.goBack();
    await tile(page, 'Mes Favoris').click();
    await expect(page).toHaveURL('/dashboard?showFavorites=true');
    await expect(main.getByRole('heading', { name: 'Aucun favori' })).toBeVisible();
    await page.goBack();
  });

  await test.step('purchases are the completed visits alone, latest first', async () => {
    await tile(page, 'Mes Achats').click();
    await expect(itemsOf(page, 'Achats')).toHaveText([/11 mars.*TTC28/, /TTC250/, /TTC600/]);
    await expectAccessible(page);
  });

  await test.step('the new name and photo reach the review and the conversation', async () => {
    const seen = /Léa M.*"avatarId":"/;
    for (const path of [
      `/api/catalogue/establishments/${salon.id}/reviews`,
      '/api/messaging/conversations',
    ]) {
      await expect
        .poll(async () => JSON.stringify(await api.call(`GET ${path}`, undefined, salon)))
        .toMatch(seen);
    }
    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=reviews');
    await expect(itemsOf(page, 'Avis')).toContainText('Léa M.');
    await expectAvatarIn(itemsOf(page, 'Avis'));
    await page.goto('/messages');
    await expectAvatarIn(main.getByRole('link', { name: /Léa Martin/ }));
  });
});
