import { payCheckout, textPdf } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from '../support/admin';
import { expectAccessible } from '../support/page-faults';
import { SiteApi } from '../support/site-api';

const site = new SiteApi();
const PDF = textPdf(['Facture 2027/031']);
/** No demo salon and no other test takes its places. */
const TOWN = { postcode: '56000', city: 'Vannes' };

test('an admin marks and refunds a payment, takes an invoice, and finds it all in the log', async ({
  adminPage: admin,
  page: visitor,
  allowStatuses,
}) => {
  const salon = await site.createSalon(TOWN);
  await site.publishService(salon);
  const dialog = admin.getByRole('dialog').last();
  const rows = admin.getByRole('table').locator('tbody tr');
  const press = (name: string): Promise<void> => dialog.getByRole('button', { name }).click();
  const open = async (section: string, count: number): Promise<void> => {
    await admin.getByRole('main').getByRole('link', { name: section, exact: true }).click();
    await expect(admin.getByRole('heading', { level: 1 })).toHaveText(section);
    await admin.getByPlaceholder('Rechercher...').fill(salon.name);
    await expect(admin).toHaveURL(/search=/);
    await expect(rows.filter({ hasNotText: salon.name })).toHaveCount(0);
    await expect(rows).toHaveCount(count);
  };
  const expectSponsored = (count: number): Promise<void> =>
    expect(async () => {
      await visitor.goto(`/services?location=${TOWN.city}`, { waitUntil: 'networkidle' });
      const featured = visitor.getByRole('region', { name: 'À la une' });
      expect(await featured.getByText(salon.name).count()).toBe(count);
    }).toPass();

  await test.step('a mark needs a reason, and leaves the placement running', async () => {
    await expect(async () => {
      const route = 'POST /api/billing/pro/placements/checkout';
      await payCheckout((await site.call<{ url: string }>(route, { scope: 'city' }, salon)).url);
    }).toPass();
    await expectSponsored(1);
    await open('Paiements', 2);
    await rows.filter({ hasText: 'Mise en avant' }).getByRole('link').click();
    await expect(dialog.getByRole('link', { name: 'Voir chez Stripe' })).toBeVisible();
    await press('Marquer comme annulé');
    allowStatuses(400);
    await press('Marquer comme annulé');
    await expect(dialog).toContainText('Veuillez indiquer un motif.');
    await dialog.getByLabel('Motif').fill('Achetée par erreur');
    await press('Marquer comme annulé');
    await expect(dialog).toContainText(/Annulé.*Statut chez StripePayé.*Achetée par erreur/);
    await expectAccessible(admin);
  });

  await test.step('a full refund takes it off the site', async () => {
    await press('Rembourser');
    await dialog.getByLabel('Motif').fill('Geste commercial');
    await press('Rembourser');
    await expect(dialog).toContainText(/Remboursé29\s€/);
    await press('Fermer');
    await expectSponsored(0);
  });

  await test.step('an uploaded invoice is found and downloaded', async () => {
    await admin.request.post('/api/billing/pro/invoices', {
      params: { number: '2027/031', date: '2027-03-01', amountCents: 2800, status: 'paid' },
      headers: { authorization: `Bearer ${salon.token}`, 'content-type': 'application/pdf' },
      data: PDF,
    });
    await open('Factures', 1);
    await rows.getByRole('link').click();
    const [download] = await Promise.all([admin.waitForEvent('download'), press('Télécharger')]);
    expect(readFileSync(await download.path())).toEqual(PDF);
    await press('Fermer');
  });

  await test.step('the log has each action, and says what it lacks in an outage', async () => {
    await open('Journal', 4);
    await expect(rows).toContainText([
      'Facture téléchargée',
      'Paiement remboursé',
      'Remboursement demandé',
      'Achetée par erreur',
    ]);
    allowStatuses(503);
    await admin.route('**/api/booking/admin/audit*', (route) => route.fulfill({ status: 503 }));
    await admin.getByRole('button', { name: 'Actualiser' }).click();
    await expect(admin.getByRole('main').getByRole('alert')).toContainText('les rendez-vous');
    await expect(rows).toHaveCount(4);
  });
});
