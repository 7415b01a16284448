import type { ProBooking } from '@belle-heure/contracts';
import { findTraces, withConnection } from '@belle-heure/local-database';
import type { Stack } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addFullHistory, type History } from '../support/full-history';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { startTestStack } from '../support/stack';
import { test } from '../support/visit';

let stack: Stack;
let history: History;

test.beforeAll(async () => {
  test.setTimeout(180_000);
  stack = await startTestStack();
  history = await addFullHistory(stack);
});
test.afterAll(() => stack.stop());

function traces(details: string[], options?: { finishedJobs: boolean }): Promise<string[]> {
  return withConnection(stack.databaseUrl, (database) =>
    findTraces(async (sql, values) => (await database.query(sql, values)).rows, details, options),
  );
}

function storedFiles(): string[] {
  const folder = join(stack.logsFolder, '../files');
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

test('a client downloads everything, deletes their account, and is then found nowhere', async ({
  page,
  otherPage,
  allowStatuses,
}) => {
  test.slow();
  const { client, salon, details, salonNote, comingId } = history;
  const downloadButton = page.getByRole('button', { name: 'Télécharger mes données' });
  const downloads: string[] = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await new AuthScreen(page).visitAs(client, '/securite', stack.url);

  await test.step('no archive while a part of it is out of reach', async () => {
    allowStatuses(503);
    await page.route('**/api/catalogue/me/export', (route) => route.fulfill({ status: 503 }), {
      times: 1,
    });
    await downloadButton.click();
    await expect(page.getByRole('alert').filter({ hasText: 'incomplète' })).toBeVisible();
  });

  await test.step('the archive holds every detail', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), downloadButton.click()]);
    expect(downloads).toEqual(['mes-donnees-belle-heure.zip']);
    const { 'avatar.webp': avatar, ...texts } = unzipSync(readFileSync(await download.path()));
    expect(strFromU8(avatar!.slice(8, 12))).toBe('WEBP');
    expect(strFromU8(texts['LISEZ-MOI.txt']!)).toContain('Vos données Belle Heure');
    const everything = Object.values(texts).map((file) => strFromU8(file));
    expect(details.filter((detail) => !everything.join().includes(detail))).toEqual([]);
    expect(everything.join()).not.toContain(salonNote);

    const read = (name: string): unknown => JSON.parse(strFromU8(texts[name]!));
    expect(read('reservations.json')).toMatchObject({ loyaltyCards: [{ visits: 1 }] });
    expect(read('factures.json')).toMatchObject({ invoices: [{ establishmentName: salon.name }] });
    expect(everything.join()).toContain('(Facture F-1)');
    expect(read('activite.json')).toMatchObject({
      favourites: [{ establishment: salon.name }],
      newsletterSubscriptions: [{ email: client.email }],
    });
  });

  await test.step('the search sees every detail while the account exists', async () => {
    const found = (await traces([...details, salonNote])).map((trace) => trace.split(': ')[1]);
    expect(new Set(found)).toEqual(new Set([...details, salonNote]));
    expect(storedFiles()).toHaveLength(2);
  });

  await test.step('deleting asks for the password, and signs out', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.getByRole('button', { name: 'Supprimer mon compte' }).click();
    const dialog = page.getByRole('dialog', { name: /Supprimer votre compte/ });
    const confirm = async (password: string): Promise<void> => {
      await dialog.getByLabel('Mot de passe actuel').fill(password);
      await dialog.getByRole('button', { name: 'Supprimer définitivement' }).click();
    };
    // Signing out then finds its sign-in already gone.
    allowStatuses(422, 400);
    await confirm('Pas le bon');
    await expect(dialog).toContainText('Ce mot de passe est incorrect.');
    await expectAccessible(page);
    await confirm(client.password);
    await expect(page.getByText('Votre compte a été supprimé.')).toBeVisible();
    await expect(page).toHaveURL(`${stack.url}/`);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(client.email);
  });

  await test.step('both sides are told, and the salon keeps a nameless booking', async () => {
    const mailbox = new Mailbox(stack);
    await mailbox.mail(client.email, /Votre compte a été supprimé/);
    await mailbox.mail(salon.email, /annulé.*Compte supprimé/);
    const route = `GET /api/booking/pro/bookings/${comingId}`;
    expect(await new SiteApi(stack.url).call<ProBooking>(route, undefined, salon)).toMatchObject({
      status: 'cancelled',
      client: { firstName: 'Compte supprimé' },
    });
  });

  await test.step('no table, queue or file holds a detail', async () => {
    await stack.settle();
    await expect.poll(() => traces([...details, salonNote])).toEqual([]);
    // The salon's invoice is kept.
    expect(storedFiles()).toEqual([expect.stringMatching(/\.pdf$/)]);
  });

  await test.step('the owner deletes theirs too, which closes the salon', async () => {
    await new AuthScreen(otherPage).visitAs(salon, '/securite', stack.url);
    await otherPage.getByRole('button', { name: 'Supprimer mon compte' }).click();
    const dialog = otherPage.getByRole('dialog');
    await expect(dialog).toContainText('votre établissement ferme');
    await dialog.getByLabel('Mot de passe actuel').fill(salon.password);
    await dialog.getByRole('button', { name: 'Supprimer définitivement' }).click();
    await new Mailbox(stack).mail(salon.email, /Votre compte a été supprimé/);
  });

  await test.step('nothing of either is left, even among finished events', async () => {
    const afterMaintenance = async (): Promise<string[]> => {
      // Brings forward the queues' own round, which comes every half minute.
      await withConnection(stack.databaseUrl, (database) =>
        database.query('UPDATE pgboss.queue SET maintain_on = NULL'),
      );
      return traces([...details, salonNote, salon.email, '12 rue Mercière'], {
        finishedJobs: true,
      });
    };
    await expect.poll(afterMaintenance, { timeout: 70_000, intervals: [1000] }).toEqual([]);
  });
});
