import type { Availability, OwnEstablishment } from '@belle-heure/contracts';
import { expect, type Locator, type Page } from '@playwright/test';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();
const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });
const field = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('textbox', { name, exact: true });

test('an owner sets hours and rules, and a closure lists the booking that it strands', async ({
  page,
}) => {
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const service = await site.publishService(salon);
  const { days } = await site.call<Availability>(
    `GET /api/booking/availability?serviceIds=${service}`,
  );
  const { date, slots } = days.slice(1).find((day) => day.slots.length > 0)!;
  const bookingId = await site.book(client, service, slots[0]!.startsAt);
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=planning');

  const hours = page.getByRole('region', { name: 'Horaires d’ouverture' });
  await field(hours, 'Lundi, fin').fill('13h');
  await button(hours, 'Lundi, ajouter une plage').click();
  await field(hours, 'Lundi, début de la plage 2').fill('12:00');
  await field(hours, 'Lundi, fin de la plage 2').fill('19h30');
  await button(hours, 'Enregistrer').click();
  await expect(hours.getByRole('alert')).toContainText('ne peuvent pas se chevaucher');
  await field(hours, 'Lundi, début de la plage 2').fill('14h');
  await button(hours, 'Lundi, copier sur d’autres jours').click();
  await hours.getByRole('group').getByRole('checkbox', { name: 'Samedi' }).uncheck();
  await button(hours, 'Appliquer').click();
  await button(hours, 'Enregistrer').click();
  await expect(button(hours, 'Enregistré')).toBeVisible();

  const rules = page.getByRole('region', { name: 'Règles de réservation' });
  await rules.getByLabel('Intervalle entre les créneaux').selectOption('15');
  await rules.getByLabel('Déplacement et annulation en ligne').selectOption('24');
  await button(rules, 'Enregistrer').click();
  await expect(button(rules, 'Enregistré')).toBeVisible();

  await button(page, 'Ajouter une période').click();
  await page.getByLabel('Premier jour').fill(date);
  await button(page.getByRole('dialog'), 'Enregistrer').click();
  const stranded = page.getByRole('dialog', { name: /1\srendez-vous à replacer/ });
  await expect(stranded.getByRole('link', { name: 'Voir dans l’agenda' })).toHaveAttribute(
    'href',
    `/pro/dashboard?tab=agenda&date=${date}&booking=${bookingId}`,
  );
  await button(stranded, 'Plus tard').click();
  await page.getByLabel('Fermer les jours fériés').check();
  await expect(button(hours, 'Enregistrer')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);

  await expect
    .poll(() => site.call('GET /api/booking/pro/agenda', undefined, salon))
    .toMatchObject({
      hours: {
        friday: [
          { start: '09:00', end: '13:00' },
          { start: '14:00', end: '19:30' },
        ],
        saturday: [{ start: '09:00', end: '17:00' }],
      },
      policy: { stepMinutes: 15, changeCutoffHours: 24, closedOnHolidays: true },
    });
  await page.reload();
  await button(page, 'Maintenir').click();
  await expect(page.getByRole('heading', { name: /à replacer/ })).toBeHidden();
  const own = await site.call<OwnEstablishment>(
    'GET /api/catalogue/pro/establishment',
    undefined,
    salon,
  );
  await page.goto(`/etablissements/${own.slug}`);
  await expect(page.getByText(/^Fermé (le|du) /).first()).toBeVisible();
});

test('an invited staff member joins, sees no settings, and is shut out again', async ({
  page,
  otherPage,
  allowStatuses,
}) => {
  const [salon, { email, password }, mailbox] = [
    await site.createSalon(),
    newPerson(),
    new Mailbox(),
  ];
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=team');
  const dialog = page.getByRole('dialog');
  const members = page.getByRole('list', { name: 'Équipe' }).getByRole('listitem');

  await button(page, 'Ajouter une personne').click();
  await field(dialog, 'Nom').fill('Inès');
  await dialog.getByLabel('Suit les horaires de l’établissement').uncheck();
  await dialog.getByRole('checkbox', { name: 'Mercredi' }).uncheck();
  await button(dialog, 'Enregistrer').click();
  await button(page, 'Monter Inès').click();
  await expect(members.first()).toContainText('lun., mar., jeu., ven.');
  await button(page, 'Inviter').click();
  await field(dialog, 'Adresse email').fill(email);
  await button(dialog, 'Envoyer l’invitation').click();
  await expect(members.first()).toContainText('Invitation envoyée');
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  await otherPage.goto(mailbox.link(await mailbox.mail(email, /invitation/), /\/invitation#/));
  await expect(otherPage.getByRole('heading', { level: 1 })).toContainText(salon.name);
  await otherPage.getByLabel('Mot de passe').fill(password);
  await button(otherPage, 'Créer mon compte').click();
  const tabs = otherPage.getByRole('navigation', { name: 'Tableau de bord' }).getByRole('link');
  await expect(tabs).toHaveText([
    'Agenda',
    'Réservations',
    'Clients',
    'Liste d’attente',
    'Calendriers',
    'Mon profil',
    'Sécurité',
  ]);
  await expect(tabs.first()).toHaveAttribute('aria-current', 'page');

  allowStatuses(400, 401);
  await page.reload();
  await expect(members.first()).toContainText('Accès actif');
  await button(page, 'Retirer l’accès').click();
  await button(dialog, 'Retirer l’accès').click();
  await expect(button(page, 'Inviter')).toBeVisible();
  await otherPage.reload();
  await expect(otherPage).toHaveURL(/\/auth\?/);
});

test('a client who is invited signs in on the invitation’s page, and joins', async ({ page }) => {
  const [salon, client, mailbox] = [
    await site.createSalon(),
    await site.createClient(),
    new Mailbox(),
  ];
  const { email } = client;
  const { id } = await site.call<{ id: string }>(
    'POST /api/booking/pro/staff',
    { name: 'Lou' },
    salon,
  );
  await site.call(`POST /api/identity/pro/staff-access/${id}/invitations`, { email }, salon);

  await page.goto(mailbox.link(await mailbox.mail(email, /invitation/), /\/invitation#/));
  await new AuthScreen(page).signIn(client);
  await button(page, 'Rejoindre l’équipe').click();
  await expect(page).toHaveTitle(/^Agenda/);
});
