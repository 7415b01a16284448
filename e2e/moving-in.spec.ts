import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { CLIENTS } from './moving-in/generated-salon';
import * as files from './moving-in/messy-files';
import { Mailbox } from './support/mailbox';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { ImportScreen } from './support/screens/import-screen';
import { ServiceScreen } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

interface List {
  total: number;
  items: { id: string; title?: string }[];
}

const ADDED = 'Lignes ajoutées';

test('a salon moves in from messy files, and a client books around its appointments', async ({
  page,
  otherPage,
}) => {
  const site = new SiteApi();
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const list = (path: string) => site.call<List>(`GET /api/${path}`, undefined, salon);
  const imports = new ImportScreen(page);
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard');

  await test.step('1,800 clients come from a spreadsheet and a phone', async () => {
    await page.getByRole('link', { name: 'Importez vos clients et vos rendez-vous' }).click();
    await imports.choose('Clients', files.clientsCsv());
    await page.getByLabel('Divers').selectOption('Notes');
    await expect(imports.rows.first()).toContainText('Zoé LŒUILLET');
    await expect(imports.rows.first()).toContainText('Couleur 6.3 ; pose 35 min');
    await expect(imports.rows.nth(1)).toContainText('06 39 98 50 01');
    await expectAccessible(page);
    await imports.proceed();
    await imports.start();
    await expect(imports.count(ADDED)).toHaveText('1 700');

    await imports.run('Clients', files.phoneContacts());
    await expect(imports.count(ADDED)).toHaveText('100');
  });

  await test.step('then the menu, and 300 appointments', async () => {
    await imports.run('Prestations', files.menuWorkbook());
    await expect(imports.count(ADDED)).toHaveText('5');

    await imports.choose('Rendez-vous', files.agendaWorkbook());
    await page.getByRole('link', { name: 'Rejetées (1)' }).click();
    await expect(imports.rows).toHaveText([/31\/04\/2027/]);
    await imports.proceed();
    await page.getByLabel('Sophie').selectOption(salon.username);
    await page.getByLabel('Envoyer leur rappel').check();
    await imports.start();
    await expect(imports.count(ADDED)).toHaveText('300');
    await expect(page.getByText('2 personnes ont rejoint l’équipe')).toBeVisible();
  });

  await test.step('the report has the rejected row, and leads to the overlap', async () => {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Télécharger lignes-rejetees.csv' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('31/04/2027');
    await expectAccessible(page);
    await page.getByRole('list', { name: 'Chevauchements' }).getByRole('link').click();
    await expect(page.getByText('Importé sur un créneau qui n’était pas libre')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the agenda, saved another way, adds nothing', async () => {
    await imports.run('Rendez-vous', files.agendaSavedAgain());
    await expect(imports.count(ADDED)).toHaveText('0');
    await expect(imports.count('Déjà présentes ou répétées')).toHaveText('300');
    expect((await list('booking/pro/clients')).total).toBe(1800);
    expect((await list('booking/pro/bookings')).total).toBe(300);
    expect((await list('booking/pro/staff')).total).toBe(3);
  });

  await test.step('a client is offered only the gaps, and books one', async () => {
    const { items } = await list('catalogue/pro/services');
    const cut = items.find(({ title }) => title === 'Coupe femme');
    const service = new ServiceScreen(otherPage);
    await new AuthScreen(otherPage).visitAs(client, `/services/${cut?.id}`);
    await service.day('mardi 9 mars').click();
    const times = service.panel.getByRole('group', { name: 'mardi 9 mars' }).getByRole('radio');
    await expect(times).toHaveCount(4);
    for (const time of ['12 h 00', '12 h 30', '13 h 00', '17 h 00']) {
      await expect(service.slot(time)).toBeVisible();
    }
    await service.pick('mardi 9 mars', '13 h 00');
    await service.fillContact(client);
    await service.confirm();
    await expect(otherPage.getByText('Réservation effectuée avec succès !')).toBeVisible();
  });

  await test.step('that booking is the only one that anyone was told of', async () => {
    const mailbox = new Mailbox();
    await mailbox.mail(client.email, new RegExp(salon.name));
    const imported = new Set(
      CLIENTS.flatMap(({ email, phone }) => [email, `+33${phone.slice(1)}`]),
    );
    const recipients = (await mailbox.messages()).flatMap(({ to }) => to);
    expect(recipients.filter((to) => imported.has(to))).toEqual([]);
  });
});
