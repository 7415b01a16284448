import { textPdf } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const PDF = textPdf(['Facture 2027/014']);

test('a salon attaches an invoice to a booking, and its client downloads it', async ({
  page,
  otherPage,
  allowStatuses,
}) => {
  const api = new SiteApi();
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  await api.book(client, await api.publishService(salon), '2027-03-09T09:00:00Z');

  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=invoices');
  await page.getByRole('link', { name: 'Factures Belle Heure' }).click();
  await expect(page.getByRole('list', { name: 'Factures Belle Heure' })).toContainText('de TVA');

  await page.getByRole('button', { name: 'Ajouter une facture' }).click();
  const dialog = page.getByRole('dialog');
  const send = async (buffer: Buffer): Promise<void> => {
    const file = { name: 'scan.pdf', mimeType: 'application/pdf', buffer };
    await dialog.getByLabel('Fichier').setInputFiles(file);
    await dialog.getByRole('button', { name: 'Enregistrer' }).click();
  };
  await dialog.getByRole('button', { name: 'Joindre à un rendez-vous' }).click();
  await dialog.getByLabel('Période').selectOption('À venir');
  await dialog.getByRole('button', { name: client.lastName }).click();
  await dialog.getByLabel('Numéro').fill('2027/014');
  allowStatuses(422);
  await send(Buffer.from('Ceci n’est pas un PDF.'));
  await expect(dialog.getByRole('alert')).toContainText('Ce fichier est illisible.');
  await expectAccessible(page);
  await send(PDF);
  await expect(page.getByRole('list', { name: 'Vos factures' })).toContainText(client.lastName);

  await new AuthScreen(otherPage).visitAs(client, '/dashboard');
  await otherPage.getByRole('link', { name: 'Mes Factures' }).click();
  const invoice = otherPage.getByRole('listitem').filter({ hasText: salon.name });
  await expect(invoice).toContainText(/28\s€ Payée/);
  const [download] = await Promise.all([
    otherPage.waitForEvent('download'),
    invoice.getByRole('button', { name: 'Télécharger' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('facture-2027-014.pdf');
  expect(readFileSync(await download.path())).toEqual(PDF);
});
