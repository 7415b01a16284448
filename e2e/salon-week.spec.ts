import type { Availability, Page as Paged, StaffMember } from '@belle-heure/contracts';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './support/page-faults';
import { AgendaScreen, loosely } from './support/screens/agenda-screen';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

const site = new SiteApi();
const TUESDAY = '/pro/dashboard?tab=agenda&date=2027-03-09';
const COLOUR = {
  title: 'Couleur',
  priceCents: 6500,
  durationMinutes: 105,
  waiting: { afterMinutes: 30, minutes: 45 },
  cleanUpMinutes: 10,
};

const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });
const link = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('link', { name, exact: true });
const field = (scope: Locator, name: string): Locator => scope.getByRole('textbox', { name });
const toasts = (page: Page): Locator => page.getByRole('region', { name: 'Notifications' });

test('a three-chair salon in Lyon runs its week', async ({ page, otherPage, allowStatuses }) => {
  allowStatuses(400, 409, 503);
  const [salon, zoe] = await Promise.all([site.createSalon(), site.createClient()]);
  const [cut] = await Promise.all([site.publishService(salon), site.publishService(salon, COLOUR)]);
  await site.call('PATCH /api/booking/pro/loyalty-programme', { enabled: true }, salon);
  const team = async (): Promise<StaffMember[]> =>
    (await site.call<Paged<StaffMember>>('GET /api/booking/pro/staff', undefined, salon)).items;
  await site.call(
    `PATCH /api/booking/pro/staff/${(await team())[0]!.id}`,
    { name: 'Camille' },
    salon,
  );
  const agenda = new AgendaScreen(page);
  const { dialog } = agenda;

  /** Tuesday's starts for a cut online, in UTC: an hour behind Lyon. */
  async function offeredWith(name: string): Promise<string[]> {
    const { id } = (await team()).find((member) => member.name === name)!;
    const { days } = await site.call<Availability>(
      `GET /api/booking/availability?serviceIds=${cut}&staffId=${id}`,
    );
    return days
      .find(({ date }) => date === '2027-03-09')!
      .slots.map(({ startsAt }) => startsAt.slice(11, 16));
  }

  await test.step('the team and its hours', async () => {
    await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=team');
    for (const name of ['Inès', 'Malik']) {
      await button(page, 'Ajouter une personne').click();
      await field(dialog, 'Nom').fill(name);
      if (name === 'Malik') {
        await dialog.getByLabel('Suit les horaires de l’établissement').uncheck();
        await field(dialog, 'Mardi, début').fill('11h');
      }
      await agenda.press('Enregistrer');
      await expect(dialog).toBeHidden();
    }
    await link(page, 'Planning').click();
    const hours = page.getByRole('region', { name: 'Horaires d’ouverture' });
    await field(hours, 'Mardi, fin').fill('19h');
    await button(hours, 'Enregistrer').click();
    await expect(button(hours, 'Enregistré')).toBeVisible();

    await link(page, 'Agenda').click();
    await page.getByLabel('Aller à une date').fill('2027-03-09');
    await expect(page).toHaveURL(TUESDAY);
    await expect(agenda.column('mardi 9 mars')).toHaveCount(3);
  });

  await test.step('a colour, and a cut booked by phone in its waiting time', async () => {
    await agenda.pick('Camille', '09:00');
    await agenda.fill('Odile Roux', 'Couleur');
    await field(dialog, 'Téléphone').fill('06 39 98');
    await agenda.press('Enregistrer');
    await expect(field(dialog, 'Téléphone')).toHaveAccessibleDescription(/numéro de téléphone/);
    await page.keyboard.press('End');
    await page.keyboard.type(' 00 01\n');
    await expect(agenda.card('Odile Roux, 9 h 00 – 10 h 45, Couleur', 'Camille')).toBeVisible();
    await expect(agenda.column('Camille')).toContainText(/Temps de pose.*Remise en état/);

    // All that the call takes: one click, then the keyboard.
    await agenda.pick('Camille', '09:30');
    await expect(dialog.getByRole('combobox', { name: 'Client' })).toBeFocused();
    await page.keyboard.type('Paul Girard\n0639980002');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Coup\n');
    await expect(agenda.card('Paul Girard, 9 h 30 – 10 h 00, Coupe, Confirmé$')).toBeVisible();
  });

  await test.step('an online booking arrives live', async () => {
    const ines = (await team())[1]!.id;
    const { firstName, lastName, phone } = zoe;
    const request = {
      serviceIds: [cut],
      staffId: ines,
      startsAt: '2027-03-09T09:00:00Z',
      notes: 'Pas trop court',
    };
    await site.call(
      'POST /api/booking/bookings',
      { ...request, contact: { firstName, lastName, phone } },
      zoe,
    );
    await agenda.card('Zoé Lœuillet, 10 h 00 – 10 h 30, Coupe, En attente', 'Inès').click();
    await expect(dialog).toContainText('Pas trop court');
    await expect(button(dialog, 'Contacter')).toBeVisible();
    await expectAccessible(page);
    await agenda.press('Confirmer');
    await expect(agenda.card('Zoé.*Confirmé')).toBeVisible();
    await page.goBack();
    await expect(dialog).toBeHidden();
  });

  await test.step('moves by mouse and by keyboard', async () => {
    await agenda.drag(['Inès', '10:10'], ['Malik', '11:25']);
    await expect(agenda.card('Zoé Lœuillet, 11 h 15 – 11 h 45', 'Malik')).toBeVisible();
    await expect(toasts(page)).toContainText(loosely('11 h 45, avec Malik'));
    await agenda.drag(['Malik', '11:41'], ['Malik', '11:56']);
    await expect(toasts(page)).toContainText(loosely('11 h 15 – 12 h 00'));

    await agenda.card('Zoé').focus();
    for (const key of ['ArrowLeft', 'PageUp', 'ArrowDown', 'Shift+ArrowUp', 'Enter'])
      await page.keyboard.press(key);
    await expect(agenda.card('Zoé Lœuillet, 10 h 20 – 11 h 00', 'Inès')).toBeFocused();
  });

  await test.step('a refused move goes back; an override is logged and blocks online booking', async () => {
    await agenda.drag(['Camille', '09:40'], ['Malik', '09:40']);
    await expect(dialog).toContainText(loosely('Malik ne travaille que de 11 h 00'));
    await agenda.press('Revenir');
    await expect(agenda.card('Paul Girard, 9 h 30', 'Camille')).toBeVisible();
    await expect(agenda.column('Malik')).not.toContainText('Paul');

    expect(await offeredWith('Inès')).toContain('10:00');
    await agenda.pick('Inès', '11:00');
    await agenda.fill('Nadia Benali', 'Coupe');
    await dialog.getByLabel('Heure').fill('10:45');
    await agenda.press('Enregistrer');
    await expect(dialog).toContainText(loosely('Zoé Lœuillet a déjà rendez-vous de 10 h 20'));
    await agenda.press('Enregistrer quand même');
    const forced = agenda.card('Nadia Benali, 10 h 45.*forcé');
    await expect(dialog).toBeHidden();
    const [left, right] = [await agenda.card('Zoé').boundingBox(), await forced.boundingBox()];
    expect(left!.x + left!.width).toBeLessThanOrEqual(right!.x);
    expect(await offeredWith('Inès')).not.toContain('10:00');
    await forced.click();
    await dialog.getByText('Historique').click();
    await expect(dialog.getByRole('listitem').last()).toContainText(/Forcé.*par Camille/);
    await agenda.press('Fermer');
  });

  await test.step('a repeating lunch, and a series that runs into it', async () => {
    await agenda.pick('Malik', '12:30');
    await agenda.press('Bloquer plutôt ce créneau');
    await field(dialog, 'Motif').fill('Déjeuner');
    await dialog.getByLabel('Répéter').selectOption('Toutes les 4 semaines');
    await field(dialog, 'Fois en tout').fill('2');
    await agenda.press('Bloquer');
    await expect(agenda.card('Déjeuner, 12 h 30 – 13 h 30', 'Malik')).toBeVisible();
    expect(await offeredWith('Malik')).not.toContain('12:00');
    await expectAccessible(page);

    await button(page, 'Jour suivant').click();
    await agenda.pick('mercredi 10 mars, Malik', '13:00');
    await dialog.getByRole('combobox', { name: 'Client' }).fill('06 39 98 00 02');
    await dialog.getByRole('option', { name: 'Paul Girard' }).click();
    await agenda.chooseService('Coupe');
    await dialog.getByLabel('Date').fill('2027-03-16');
    await dialog.getByText('Prix, note et répétition').click();
    await dialog.getByLabel('Répéter').selectOption('Chaque semaine');
    await field(dialog, 'Fois en tout').fill('5');
    await expectAccessible(page);
    await agenda.press('Enregistrer');
    await expect(dialog).toContainText(/1\sdate sur 5.*mardi 6 avril.*Déjeuner/);
    await agenda.press('Sauter cette date');
    await expect(agenda.card('Paul Girard, 13 h 00.*répété', 'mardi 16 mars, Malik')).toBeVisible();

    // The clocks have changed by then.
    await page.getByLabel('Aller à une date').fill('2027-03-30');
    await agenda.card('Paul Girard, 13 h 00', 'mardi 30 mars').click();
    await agenda.press('Annuler ce rendez-vous et les suivants');
    await page.keyboard.press('Escape');
    await agenda.press('Annuler ce rendez-vous et les suivants');
    await agenda.press('Annuler ces rendez-vous');
    await expect(dialog.getByLabel('Statut')).toHaveValue('cancelled');
    await agenda.press('Fermer');
    await expect(agenda.card('Paul')).toBeHidden();
  });

  await test.step('the later of two editors is told, and loses nothing', async () => {
    const colleague = new AgendaScreen(otherPage);
    await Promise.all([page.goto(TUESDAY), new AuthScreen(otherPage).visitAs(salon, TUESDAY)]);
    for (const editor of [agenda, colleague]) {
      await editor.card('Odile Roux').click();
      await editor.press('Modifier ou déplacer');
    }
    await field(dialog, 'Note interne').fill('Racines 6.3');
    await field(colleague.dialog, 'Prix').fill('58,50 €');
    await colleague.press('Enregistrer');
    await expect(dialog.getByRole('alert')).toContainText(/Quelqu’un d’autre.*58,50\s€/);
    await agenda.press('Enregistrer');
    await expect(dialog.getByRole('alert')).toContainText('Rien n’a été enregistré');
    await agenda.press('Enregistrer');
    await expect(colleague.dialog).toContainText(/58,50\s€.*Racines 6\.3/);
    await otherPage.close();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await agenda.press('Fermer');
  });

  await test.step('the printed day', async () => {
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('row', { name: 'Odile Roux' })).toContainText(
      /06 39 98 00 01.*Racines 6\.3/,
    );
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('time off strands two bookings, which move to other days', async () => {
    await link(page, 'Planning').click();
    await button(page, 'Ajouter une période').click();
    await dialog.getByLabel('Pour').selectOption('Inès');
    await dialog.getByLabel('Premier jour').fill('2027-03-09');
    await field(dialog, 'Motif').fill('Formation');
    await agenda.press('Enregistrer');
    const stranded = page.getByRole('dialog', { name: loosely('2 rendez-vous à replacer') });
    await link(stranded, 'Voir dans l’agenda').first().click();
    await agenda.press('Modifier ou déplacer');
    await dialog.getByLabel('Date').fill('2027-03-11');
    await agenda.press('Enregistrer');
    await expect(page.getByRole('dialog')).toHaveText([/jeudi 11 mars/]);
    await agenda.press('Fermer');

    await link(page, 'Semaine').click();
    await expect(agenda.column('mardi 9 mars, Inès')).toContainText('Formation');
    await expect(agenda.card('Zoé', 'jeudi 11 mars, Inès')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Agenda de').selectOption('Inès');
    await expect(agenda.column('mars')).toHaveCount(7);
    await agenda.drag(['mardi', '10:55'], ['vendredi', '10:55']);
    await expect(
      agenda.card('Nadia Benali, 10 h 45 – 11 h 15, Coupe, Confirmé$', 'vendredi'),
    ).toBeVisible();
  });

  await test.step('the lunch is shortened, then freed', async () => {
    await page.goto(TUESDAY);
    await agenda.card('Déjeuner').click();
    await field(dialog, 'Durée').fill('30');
    await agenda.press('Enregistrer');
    await agenda.card('Déjeuner, 12 h 30 – 13 h 00').click();
    await agenda.press('Libérer aussi les suivants');
    await expect(dialog).toBeHidden();
    expect(await offeredWith('Malik')).toContain('11:30');
  });

  await test.step('a completed visit earns its points', async () => {
    await agenda.card('Odile Roux').click();
    await page.route('**/status', (route) => route.fulfill({ status: 503 }), { times: 1 });
    await dialog.getByLabel('Statut').selectOption('En attente');
    await expect(dialog.getByRole('alert')).toHaveText('Erreur lors de la mise à jour du statut');
    await dialog.getByLabel('Statut').selectOption('Terminé');
    await dialog.getByRole('button', { name: 'Marquer' }).click();
    await expect(agenda.card('Odile Roux.*Terminé')).toBeVisible();
    await link(dialog, 'Fiche client').click();
    await expect(page.getByRole('main')).toContainText(/Odile Roux.*58\spoints/);
  });
});
