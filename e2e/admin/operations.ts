import { expect, type Page } from '@playwright/test';
import { test } from '../support/admin';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { SiteApi } from '../support/site-api';

async function act(page: Page, row: string, label: string, effect: string): Promise<void> {
  await page.getByRole('link', { name: row }).click();
  await page.getByRole('button', { name: label }).click();
  const dialog = page.getByRole('dialog', { name: new RegExp(`^${label} le`) });
  await expect(dialog).toContainText(effect);
  await dialog.getByRole('button', { name: label }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('an admin manages appointments and services, and reads the statistics', async ({
  adminPage: admin,
  page,
  allowStatuses,
}) => {
  const site = new SiteApi();
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const cut = await site.publishService(salon);
  const draft = { title: 'Balayage', description: 'Doré.', priceCents: 9000, status: 'draft' };
  await site.call('POST /api/catalogue/pro/services', draft, salon);
  const startsAt = '2027-03-09T09:00:00.000Z';
  await site.book(client, cut, startsAt);
  const search = `search=${encodeURIComponent(salon.name)}`;

  await test.step('deleting an appointment frees its slot and tells both sides', async () => {
    await admin.goto(`/admin/appointments?${search}&status=pending&from=2027-03-09&to=2027-03-09`);
    await expect(admin.getByRole('row', { name: /Zoé/ })).toContainText(/9\smars\s2027\sà\s10\sh/);
    await act(admin, 'Zoé Lœuillet', 'Supprimer', 'Êtes-vous sûr de vouloir supprimer cet élément');
    await expect(admin.getByText('Aucun rendez-vous trouvé')).toBeVisible();
    const slots = `GET /api/booking/availability?serviceIds=${cut}&from=2027-03-09&to=2027-03-09`;
    expect(JSON.stringify(await site.call(slots))).toContain(startsAt);
    await new Mailbox().mail(client.email, /^Rendez-vous annulé/);
    await new Mailbox().mail(salon.email, /^Un rendez-vous est supprimé/);
  });

  await test.step('a draft is published, and a booked service archived', async () => {
    await admin.goto(`/admin/services?${search}`);
    await act(admin, 'Balayage', 'Publier', 'aussitôt visible');
    await act(admin, 'Coupe', 'Supprimer', 'il sera archivé');
    await expect(admin.getByRole('row', { name: /Coupe/ })).toContainText('Archivé');
    await admin.getByLabel('Statut').selectOption('Publié');
    await expect(admin.getByRole('rowheader')).toHaveText(['Balayage']);
    await page.goto(`/services?provider=${salon.id}`);
    await expect(page.getByRole('link', { name: 'Balayage' })).toBeVisible();
    await expect(page.locator(`a[href^="/services/${cut}"]`)).toHaveCount(0);
  });

  const part = (name: string) => admin.getByRole('group', { name, exact: true });

  await test.step('the charts follow the period in the address, and have their tables', async () => {
    await admin.getByRole('link', { name: 'Statistiques' }).click();
    await admin.getByLabel('Période').selectOption('12 derniers mois');
    await expect(admin).toHaveURL('/admin/statistics?period=last_12_months');
    const revenue = part('Rendez-vous pris, hors annulations');
    await revenue.getByText('Voir le tableau').click();
    await expect(revenue.getByRole('rowheader')).toHaveCount(12);
    await expect(revenue.getByRole('row').last()).toContainText(/mars\s2027[1-9].*€/);
    await expectAccessible(admin);
  });

  await test.step('each part fails alone, and comes back', async () => {
    allowStatuses(503);
    const parts = {
      identity: ['Clients', 'Professionnels'],
      catalogue: ['Services'],
      booking: ['Total rendez-vous', 'Chiffre d’affaires du mois', 'Rendez-vous de la période'],
      billing: ['Revenus de la plateforme', 'Encaissé par la plateforme'],
    };
    let down: string[] = [];
    await admin.route(/\/api\/\w+\/admin\/statistics/, (route) =>
      down.some((service) => route.request().url().includes(`/api/${service}/`))
        ? route.fulfill({ status: 503 })
        : route.continue(),
    );
    for (down of [
      ['identity', 'billing'],
      ['catalogue', 'booking'],
    ]) {
      await admin.reload();
      await expect(admin.getByText('Certains chiffres n’ont pas pu être actualisés')).toBeVisible();
      for (const [service, names] of Object.entries(parts)) {
        for (const name of names) {
          const figures = part(name).filter({ hasText: /\d/ });
          await expect(figures).toHaveCount(down.includes(service) ? 0 : 1);
        }
      }
    }
    await expect(admin.getByRole('button', { name: 'Réessayer' })).toHaveCount(2);
    down = [];
    await admin.getByRole('button', { name: 'Actualiser' }).click();
    await expect(part('Clients')).toContainText(/\d/);
    await expect(admin.getByRole('alert').filter({ hasText: 'pas pu' })).toHaveCount(0);
  });
});
