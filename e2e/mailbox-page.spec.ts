import { StandIns } from '@belle-heure/stand-ins';
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/page-faults';

const standIns = new StandIns();
test.beforeAll(() => standIns.start());
test.afterAll(() => standIns.stop());
test.use({ viewport: { width: 360, height: 740 } });

test('the mailbox page shows what arrives, and a mail can only be read and followed', async ({
  page,
}) => {
  const { mailbox, url } = standIns;
  await page.goto(url);
  await expect(page.getByText('Simulateur local')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Rien n’a encore été envoyé' })).toBeVisible();

  mailbox.add({ kind: 'sms', from: 'BelleHeure', to: ['+262639980001'], text: 'À demain' });
  mailbox.add({
    kind: 'mail',
    from: 'bonjour@belle-heure.example',
    to: ['zoe@example.org'],
    subject: 'Rendez-vous <confirmé>',
    text: 'À bientôt',
    html: `<a href="${url}/?to=lien">Gérer</a><script>document.body.replaceChildren()</script>`,
    attachments: [{ filename: 'rdv.ics', contentType: 'text/calendar', base64: btoa('BEGIN') }],
    headers: [],
    raw: '',
  });
  await expect(page.getByRole('listitem')).toHaveText([/<confirmé>/, /À demain.*06 39 98/s]);
  await expectAccessible(page);
  await page.getByLabel('Destinataire').fill('zoe@');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: '<confirmé>' }).click();

  const opened = page.context().waitForEvent('page');
  await page.frameLocator('iframe').getByRole('link', { name: 'Gérer' }).click();
  await expect((await opened).getByText('Aucun message pour « lien »')).toBeVisible();
  await (await opened).close();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Télécharger rdv.ics' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('BEGIN');
  await page.getByRole('link', { name: 'Texte' }).click();
  await expect(page.getByText('À bientôt')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Retour à la liste' }).click();
  await expect(page.getByLabel('Destinataire')).toHaveValue('zoe@');

  await standIns.stop();
  await expect(page.getByRole('status')).toContainText('La boîte ne répond plus');
});
