import { establishmentPath, type Address } from '@belle-heure/contracts';
import { devices, expect, type Page } from '@playwright/test';
import { Mailbox } from './support/mailbox';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

const api = new SiteApi();
const HER_HOME = { street: '8 impasse des Myosotis', postcode: '69004', city: 'Lyon' };
const HER_POSITION = { latitude: 45.77661, longitude: 4.83372 };
const NEARBY = { street: '21 Cours Tolstoï', postcode: '69100', city: 'Villeurbanne' };
const AT_14_KM = { street: '4 rue de la République', postcode: '69740', city: 'Genas' };
const ACCESS = 'Code 4512B, 3e étage';

const addressDialog = (page: Page) => page.getByRole('dialog', { name: 'Adresse du rendez-vous' });

async function giveAddress(page: Page, { street, postcode, city }: Address): Promise<void> {
  const dialog = addressDialog(page);
  await dialog.getByLabel('Numéro et rue').fill(street);
  await dialog.getByLabel('Code postal').fill(postcode);
  await dialog.getByLabel('Ville').fill(city);
  await dialog.getByRole('button', { name: 'Valider cette adresse' }).click();
}

test('a nail technician works a week at her clients’ homes', async ({
  page: phone,
  otherPage: pro,
  allowStatuses,
}) => {
  allowStatuses(400, 422);
  await phone.setViewportSize(devices['iPhone 14'].viewport);
  const [ines, client] = await Promise.all([api.createSalon(), api.createClient()]);
  // Publishing waits for the establishment to exist, so it comes first.
  const serviceId = await api.publishService(ines, {
    title: 'Manucure',
    category: 'domicile',
    priceCents: 3800,
    durationMinutes: 60,
  });
  const { slug } = await api.call<{ slug: string }>(
    'PATCH /api/catalogue/pro/establishment',
    { types: ['domicile'], address: HER_HOME, position: HER_POSITION },
    ines,
  );
  await api.setAgenda(ines, { policy: { instantConfirmation: true, changeCutoffHours: 24 } });
  const service = new ServiceScreen(phone);
  const home = phone.getByRole('group', { name: 'Rendez-vous à domicile' });
  const publicReplies: Promise<string>[] = [];
  phone.on('response', (reply) => {
    if (['document', 'fetch'].includes(reply.request().resourceType()))
      publicReplies.push(reply.text().catch(() => ''));
  });
  const visited: string[] = [];
  phone.on('framenavigated', (frame) => visited.push(decodeURIComponent(frame.url())));

  await test.step('she sets her zone, her travel time and her fee', async () => {
    await new AuthScreen(pro).visitAs(ines, '/pro/dashboard?tab=establishment');
    await pro.getByLabel('Rayon de la zone').fill('10');
    await pro.getByLabel('Temps de trajet').fill('30 min');
    await pro.getByLabel('Frais de déplacement').fill('5,50 €');
    await pro.getByRole('button', { name: 'Enregistrer les déplacements' }).click();
    await expect(pro.getByText('Déplacements enregistrés')).toBeVisible();
  });

  await test.step('a visitor reads them first, and an address 14 km away is refused', async () => {
    await phone.goto(`/services/${serviceId}`);
    await expect(home).toContainText('jusqu’à 10 km autour de Lyon');
    await expect(home).toContainText('Déplacement : 5,50 €');
    await home.getByRole('button', { name: 'Indiquer mon adresse' }).click();
    await giveAddress(phone, { ...AT_14_KM, postcode: '697' });
    await expect(phone.getByLabel('Code postal')).toHaveAccessibleDescription(/5 chiffres/);
    await giveAddress(phone, AT_14_KM);
    await expect(addressDialog(phone).getByRole('alert')).toContainText('hors de la zone');
    await expectAccessible(phone);
    await addressDialog(phone).getByRole('button', { name: 'Fermer' }).click();
  });

  await test.step('she books Tuesday at an address inside it, signing in on the way', async () => {
    // The stack has no geocoder, so it suggests no street by itself.
    const items = [{ kind: 'address', label: Object.values(NEARBY).join(' '), position: null }];
    await phone.route('**/api/catalogue/places?*', (route) => route.fulfill({ json: { items } }));
    await service.pick('mardi 9 mars', '10 h 00');
    await phone.getByLabel('Numéro et rue').fill('21 cours tol');
    await phone.getByRole('option', { name: /Tolstoï/ }).click();
    await expect(phone.getByLabel('Code postal')).toHaveValue(NEARBY.postcode);
    await addressDialog(phone).getByLabel('Accès').fill(ACCESS);
    await phone.getByRole('button', { name: 'Valider cette adresse' }).click();
    await service.dialog.getByRole('button', { name: 'Continuer' }).click();
    await new AuthScreen(phone).signIn(client);

    await expect(service.dialog).toContainText(/43,50\s€.*Dont 5,50\s€.*21 Cours Tolstoï.*4512B/);
    await service.fillContact(client);
    await expectAccessible(phone);
    await service.confirm();
    await expect(bookingCards(phone)).toContainText('À domicile : 21 Cours Tolstoï, 69100');
    await expect(bookingCards(phone)).toContainText('5,50 € de déplacement');
    await expect(bookingCards(phone)).toContainText('en ligne jusqu’au lun. 8 mars à 10 h 00');
    expect(visited.join()).not.toMatch(/Tolsto|4512B/);
  });

  await test.step('travel shapes the next slots, and the address is remembered', async () => {
    await phone.goto(`/services/${serviceId}`);
    await expect(home).toContainText(/21 Cours Tolstoï.*Adresse desservie/);
    await service.day('mardi 9 mars').click();
    await expect(service.panel.getByRole('radio').first()).toHaveAccessibleName('11 h 30');
    await service.pick('jeudi 11 mars', '14 h 00');
    await service.confirm();
    await expect(bookingCards(phone).filter({ hasText: ACCESS })).toHaveCount(2);
  });

  await test.step('her agenda says where to go and how to get in; mail keeps the code out', async () => {
    await pro.goto('/pro/dashboard?tab=agenda&view=week&date=2027-03-09');
    const visits = pro.getByRole('button', { name: /Zoé Lœuillet/ });
    await expect(visits).toHaveCount(2);
    await visits.first().click();
    await expect(pro.getByRole('dialog')).toContainText('21 Cours Tolstoï, 69100 Villeurbanne');
    await expect(pro.getByRole('dialog')).toContainText(ACCESS);

    for (const { email } of [ines, client]) {
      const { text } = await new Mailbox().mail(email, /9 mars/);
      expect(text).toMatch(/dont 5,50\s€ de déplacement[^]*21 Cours Tolstoï/);
      expect(text).not.toMatch(/4512B|Myosotis/);
    }
  });

  await test.step('her own street and position appear nowhere public', async () => {
    for (const path of [establishmentPath({ slug }), `/services?provider=${ines.id}&view=map`]) {
      await phone.goto(path, { waitUntil: 'networkidle' });
    }
    const seen = (await Promise.all(publicReplies)).join();
    expect(seen).toContain(`"providerId":"${ines.id}"`);
    expect(seen).not.toMatch(/Myosotis|45\.7766|4\.8337/);
  });
});
