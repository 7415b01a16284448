import { expect, type Locator } from '@playwright/test';
import { expectAccessible } from './support/page-faults';
import { AgendaScreen, loosely } from './support/screens/agenda-screen';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

const site = new SiteApi();

test('someone who works alone takes a call and moves it by hand @journey', async ({
  page,
  hasTouch,
}) => {
  const salon = await site.createSalon();
  await Promise.all([
    site.publishService(salon),
    site.publishService(salon, { title: 'Brushing', atHome: true }),
    site.call(
      'PUT /api/booking/pro/home-visits',
      { radiusKm: 10, travelMinutes: 20, feeCents: 500 },
      salon,
    ),
  ]);
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=agenda&date=2027-03-13');
  const agenda = new AgendaScreen(page);
  const field = (name: string): Locator => agenda.dialog.getByRole('textbox', { name });
  const slide = (from: string, to: string): Promise<void> =>
    hasTouch ? agenda.swipe('samedi', from, to) : agenda.drag(['samedi', from], ['samedi', to]);

  const free = await agenda.pointAt('samedi', '10:05');
  await (hasTouch ? page.touchscreen.tap(free.x, free.y) : page.mouse.click(free.x, free.y));
  await agenda.fill('Lucie Faure', 'Coupe');
  await expect(page.getByLabel(/^(Avec|Agenda de)$/)).toHaveCount(0);
  await agenda.press('Enregistrer');
  await expect(agenda.dialog).toBeHidden();

  await slide('10:10', '11:40');
  await expect(agenda.card('Lucie Faure, 11 h 30 – 12 h 00')).toBeVisible();
  await expect(agenda.grid.locator('[data-ghost]')).toBeHidden();
  await slide('11:56', '12:11');
  await expect(agenda.card('Lucie Faure, 11 h 30 – 12 h 15')).toBeVisible();
  await expect(agenda.dialog).toBeHidden();
  await expectAccessible(page);
  await (hasTouch ? agenda.card('Lucie').tap() : agenda.card('Lucie').click());
  await expect(agenda.dialog).toContainText(loosely('samedi 13 mars, 11 h 30'));

  await agenda.press('Modifier ou déplacer');
  await agenda.press('Ajouter une prestation');
  await agenda.chooseService('Brushing', 'Prestation 2');
  await agenda.dialog.getByLabel('Au domicile du client').check();
  await field('Adresse').fill('8 rue de Brest');
  await field('Code postal').fill('69002');
  await field('Ville').fill('Lyon');
  await field('Accès').fill('Code 4512B');
  await agenda.press('Enregistrer');
  await expect(page.getByRole('dialog')).toHaveText([
    /12\sh\s30.*8 rue de Brest.*Code 4512B.*Total61\s€/,
  ]);
  await expect(agenda.column('samedi')).toContainText('Trajet');

  await agenda.dialog.getByRole('link', { name: 'Fiche client' }).click();
  await page.getByRole('main').getByRole('link', { name: 'rendez-vous' }).click();
  await page.getByLabel('Aller à une date').fill('2027-03-15');
  await expect(agenda.column('lundi 15 mars')).toBeVisible();
  await expect(page.getByText('Choisissez un créneau pour Lucie Faure')).toBeVisible();
  await page.getByRole('button', { name: 'Nouveau rendez-vous' }).click();
  await agenda.chooseService('Brushing');
  await expect(field('Accès')).toHaveValue('Code 4512B');
  await agenda.press('Enregistrer');
  await expect(agenda.card('Lucie Faure.*Brushing.*à domicile', 'lundi 15 mars')).toBeVisible();
  if (!hasTouch) return;

  // Without the long press, a finger on a card scrolls.
  await agenda.pointAt('lundi', '09:10');
  const scrolled = (): Promise<number> => agenda.grid.evaluate(({ scrollTop }) => scrollTop);
  const before = await scrolled();
  await agenda.swipe('lundi', '09:10', '08:10', { hold: false });
  await expect.poll(scrolled).toBeGreaterThan(before);
  await expect(agenda.card('Lucie Faure, 9 h 00')).toBeAttached();
});
