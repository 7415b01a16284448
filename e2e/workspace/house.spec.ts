import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { encode } from 'uqr';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();
const SUGGESTED = { kind: 'address', label: '8 Rue de Brest 69002 Lyon', position: null };

const field = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('textbox', { name });
const link = (page: Page, name: string): Locator =>
  page.getByRole('main').getByRole('link', { name });
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name }).click();
const part = (page: Page, name: string): Locator => page.getByRole('region', { name });
const group = (page: Page, name: string): Locator => page.getByRole('group', { name, exact: true });

test('a new salon sets itself up, and follows its figures', async ({
  page,
  context,
  allowStatuses,
}) => {
  allowStatuses(409, 503);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const salon = await site.createSalon();
  const read = <Answer>(path: string): Promise<Answer> =>
    site.call(`GET ${path}`, undefined, salon);
  const ines = await site.call<{ id: string }>(
    'POST /api/booking/pro/staff',
    { name: 'Inès' },
    salon,
  );
  const checklist = part(page, 'Pour bien démarrer');

  await test.step('a colour, with its waiting time and its stylist', async () => {
    await new AuthScreen(page).visitAs(salon, '/pro/dashboard');
    await expect(checklist).toContainText('0 sur 5');
    await expect(part(page, 'Adresse email à confirmer')).toContainText(salon.email);
    await link(page, 'Publier un premier service').click();
    await field(page, 'Titre').fill('Couleur');
    await field(page, 'Description').fill('Racines et longueurs.');
    await field(page, 'Prix').fill('58.5');
    await field(page, 'Durée').fill('1h15');
    await field(page, 'Remise en état').fill('10');
    await page.getByLabel('Ce service comprend un temps de pose').check();
    await field(page, 'Travail avant la pose').fill('30');
    await field(page, 'Temps de pose').fill('45 min');
    await page.getByLabel('Toute l’équipe').uncheck();
    await page.getByRole('checkbox', { name: 'Inès' }).check();
    await press(page, 'Créer le service');
    await expect(field(page, 'Temps de pose')).toHaveAccessibleDescription(
      /doit tenir dans la durée/,
    );

    await field(page, 'Durée').fill('1h45');
    await expect(page.getByRole('figure')).toContainText(/réserve 1\sh\s45.*occupé 1\sh\s10/);
    await expectAccessible(page);
    await press(page, 'Créer le service');
    await expect(page.getByRole('heading', { name: 'Couleur' })).toBeVisible();
  });
  const { items } = await read<{ items: [{ id: string }] }>('/api/catalogue/pro/services');
  expect(items).toMatchObject([
    {
      priceCents: 5850,
      cleanUpMinutes: 10,
      waiting: { afterMinutes: 30, minutes: 45 },
      staffIds: [ines.id],
    },
  ]);

  await test.step('quiet periods', async () => {
    await link(page, 'Heures creuses').click();
    await press(page, 'Ajouter une période');
    await page.getByLabel('Fin').fill('13h');
    await press(page, 'Enregistrer');
    await expect(page.getByLabel('Fin')).toHaveAccessibleDescription(/après l’heure de début/);
    await page.getByLabel('Fin').fill('17h');
    await press(page, 'Enregistrer');
    await expect(page.getByText('Heures creuses enregistrées')).toBeVisible();
    expect(await read('/api/booking/pro/quiet-periods')).toEqual({
      periods: [{ weekday: 'tuesday', start: '14:00', end: '17:00', discountPercentage: 15 }],
    });
    await link(page, 'Mes services').click();
  });

  await test.step('its details, home visits, link and QR code', async () => {
    await page.route('**/api/catalogue/places?*', (route) =>
      route.fulfill({ json: { items: [SUGGESTED] } }),
    );
    await link(page, 'Établissement').click();
    await field(page, 'Présentation').fill('Trois fauteuils près des quais.');
    await field(page, 'Code postal').clear();
    await page.getByRole('combobox', { name: 'Adresse' }).fill('8 rue de br');
    await page.getByRole('option', { name: SUGGESTED.label }).click();
    await field(page, 'Site web').fill('pas une adresse');
    await press(page, 'Enregistrer l’établissement');
    await expect(field(page, 'Site web')).toHaveAccessibleDescription(/adresse web valide/);
    await field(page, 'Site web').fill('salon.example');
    await press(page, 'Enregistrer l’établissement');
    await expect(page.getByText('Établissement mis à jour avec succès')).toBeVisible();
    const shown = await read<{ slug: string }>(`/api/catalogue/establishments/${salon.id}`);
    expect(shown).toMatchObject({
      address: { street: '8 Rue de Brest', postcode: '69002', city: 'Lyon' },
      website: 'https://salon.example/',
    });

    await field(page, 'Frais de déplacement').fill('7,50 €');
    await press(page, 'Enregistrer les déplacements');
    await expect(page.getByText('Déplacements enregistrés')).toBeVisible();
    expect(await read('/api/booking/pro/home-visits')).toMatchObject({
      feeCents: 750,
      saved: true,
    });

    const url = new URL(`/etablissements/${shown.slug}`, page.url()).href;
    await press(page, 'Copier le lien');
    await expect(page.getByText('Lien copié')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
    const download = page.waitForEvent('download');
    await link(page, 'Télécharger le QR code en PNG').click();
    const { data, size } = encode(url, { border: 4, ecc: 'M' });
    const modules = await sharp(await readFile(await (await download).path()))
      .resize(size, size, { kernel: 'nearest' })
      .extractChannel(0)
      .raw()
      .toBuffer();
    expect([...modules].map((light) => light < 128)).toEqual(data.flat());
    await expectAccessible(page);

    const publicPage = async () => (await page.request.get(url)).text();
    expect(await publicPage()).toContain('8 Rue de Brest');
    await page.getByLabel('C’est mon domicile').check();
    await press(page, 'Enregistrer l’établissement');
    await expect.poll(publicPage).toContain('Adresse donnée par le professionnel');
    expect(await publicPage()).not.toContain('Rue de Brest');
  });

  await test.step('its first booking, on a phone', async () => {
    const { today } = await read<{ today: string }>('/api/booking/pro/agenda/days');
    const visit = { serviceIds: [items[0].id], staffId: ines.id, startsAt: `${today}T14:00:00Z` };
    const { bookings } = await site.call<{ bookings: [{ id: string }] }>(
      'POST /api/booking/pro/bookings',
      { ...visit, newClient: { firstName: 'Odile' }, override: true },
      salon,
    );
    await page.setViewportSize({ width: 390, height: 844 });
    await link(page, 'Aperçu').click();
    await expect(checklist).toContainText('4 sur 5');
    await expect(part(page, 'Aujourd’hui')).toContainText(/1\srendez-vous, pour 58,50\s€.*Odile/);

    await site.call(
      `PUT /api/booking/pro/bookings/${bookings[0].id}/status`,
      { status: 'completed' },
      salon,
    );
    await expect(group(page, 'Chiffre d’affaires')).toContainText('58,50 €');
    await expect(group(page, 'Taux de réalisation')).toContainText('100 %');
    await expect(part(page, 'Dernières réservations')).toContainText(/Odile.*Couleur.*Terminé/);
    await page.getByLabel('Période').selectOption('7 derniers jours');
    const revenue = group(page, 'Chiffre d’affaires réalisé');
    await revenue.getByText('Voir le tableau').click();
    await expect(revenue.getByRole('cell')).toHaveText([
      ...Array<string>(6).fill('0 €'),
      '58,50 €',
    ]);
    await expectAccessible(page);
  });

  await test.step('an outage of catalogue leaves the other figures', async () => {
    await page.route('**/api/catalogue/**', (route) => route.fulfill({ status: 503 }));
    await page.reload();
    await expect(group(page, 'Note moyenne')).toContainText('Indisponible');
    await expect(group(page, 'Chiffre d’affaires')).toContainText('58,50 €');

    await press(page, 'Plus');
    await page.getByRole('dialog').getByRole('link', { name: 'Services' }).click();
    await expect(page.getByRole('heading', { name: 'Mes services' })).toBeInViewport();
  });
});
