import type { Availability } from '@belle-heure/contracts';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();
const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });
const stamp = (instant: string): string => instant.replace(/[-:]|\.\d+/g, '');
const fileOf = (...lines: string[]) => ({
  name: 'perso.ics',
  mimeType: 'text/calendar',
  buffer: Buffer.from(lines.join('\r\n')),
});

test('a feed lists a booking until it is revoked, and a file blocks a public slot', async ({
  page,
  allowStatuses,
}) => {
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const service = await site.publishService(salon);
  const freeDays = async () =>
    (await site.call<Availability>(`GET /api/booking/availability?serviceIds=${service}`)).days;
  const freeStarts = async () =>
    (await freeDays()).flatMap(({ slots }) => slots.map(({ startsAt }) => startsAt));
  const { date, slots } = (await freeDays()).slice(1).find((day) => day.slots.length > 0)!;
  const [booked, busy] = [slots[0]!.startsAt, slots[6]!.startsAt];
  await site.book(client, service, booked);
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=calendars');
  const dialog = page.getByRole('dialog');

  await button(page, 'Créer le lien').click();
  const link = await page.getByLabel('Lien secret').inputValue();
  const feed = await fetch(link);
  expect(feed.headers.get('cache-control')).toBe('private, no-store');
  expect(await feed.text()).toContain(`\r\nDTSTART:${stamp(booked)}\r\n`);
  await expect(page.getByText('toutes les 12 à 24 heures')).toBeVisible();

  expect(await freeStarts()).toContain(busy);
  allowStatuses(422);
  await button(page, 'Ajouter un agenda').click();
  await dialog.getByRole('radio', { name: 'Un fichier' }).check();
  await dialog.getByLabel('Fichier iCal').setInputFiles(fileOf('Nom;Prénom'));
  await button(dialog, 'Ajouter').click();
  await expect(dialog).toContainText('Ce n’est pas un agenda au format iCal');
  const event = ['BEGIN:VEVENT', `DTSTART:${stamp(busy)}`, 'DURATION:PT1H', 'END:VEVENT'];
  await dialog
    .getByLabel('Fichier iCal')
    .setInputFiles(fileOf('BEGIN:VCALENDAR', ...event, 'END:VCALENDAR'));
  await button(dialog, 'Ajouter').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('1 période occupée')).toBeVisible();
  expect(await freeStarts()).not.toContain(busy);
  await expectAccessible(page);

  await button(page, 'Désactiver le lien').click();
  await button(page.locator('dialog[open]'), 'Désactiver le lien').click();
  await expect(button(page, 'Créer le lien')).toBeVisible();
  expect((await fetch(link)).status).toBe(404);

  await page.goto(`/pro/dashboard?tab=agenda&date=${date}`);
  await expect(page.locator('[data-column]').getByText('Occupé (agenda externe)')).toBeVisible();
});
