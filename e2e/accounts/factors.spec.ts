import type { AuthSession } from '@belle-heure/contracts';
import { expect, type Locator } from '@playwright/test';
import { randomInt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { TOTP } from 'otpauth';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

async function enter(place: Locator, code: string, label = 'Code à 6 chiffres'): Promise<void> {
  await place.getByLabel(label).fill(code);
  await place.getByRole('button', { name: 'Vérifier' }).click();
}

test('a client protects their account, and signs in with each of their factors', async ({
  page,
  context,
  allowStatuses,
}) => {
  allowStatuses(422);
  const person = newPerson();
  const { email, password } = person;
  const { expires_at, expires_in } = await new SiteApi().call<AuthSession>('POST /auth/v1/signup', {
    email,
    password,
  });
  // The site's clock is not this machine's.
  const shiftMs = (expires_at - expires_in) * 1000 - Date.now();
  // 06 39 98 is set aside for fiction, among Mayotte's mobiles.
  const phone = `+26263998${randomInt(1000, 10_000)}`;
  const mailbox = new Mailbox();
  const auth = new AuthScreen(page);
  const { main } = auth;
  const dialog = page.getByRole('dialog');
  const section = page.getByRole('region', { name: 'Vérification en deux étapes' });
  const challenge = main.getByRole('heading', { level: 1, name: 'Vérification en deux étapes' });
  const signOut = { name: 'Se déconnecter' };
  let [secret, recoveryCode] = ['', ''];

  const appCode = (steps: number): string =>
    new TOTP({ secret }).generate({ timestamp: Date.now() + shiftMs + steps * 30_000 });
  async function smsCode(count: number): Promise<string> {
    await expect.poll(() => mailbox.messages(phone), { timeout: 30_000 }).toHaveLength(count);
    return (await mailbox.sms(phone)).text.slice(0, 6);
  }
  async function signInAgain(): Promise<void> {
    await page.getByRole('banner').getByRole('button', signOut).click();
    await expect(page).toHaveURL('/');
    await page.goto('/securite');
    await auth.signIn(person);
    await expect(challenge).toBeVisible();
  }

  await test.step('enrols an app after a false start, and keeps the recovery codes', async () => {
    await auth.visitAs(person, '/securite');
    for (const abandons of [true, false]) {
      await section.getByRole('button', { name: 'Activer' }).click();
      await dialog.getByLabel('Nom de l’appareil').fill('Mon téléphone');
      await dialog.getByRole('button', { name: 'Continuer' }).click();
      await expect(dialog.getByRole('img', { name: 'QR code' })).not.toHaveJSProperty(
        'naturalWidth',
        0,
      );
      if (abandons) await page.keyboard.press('Escape');
    }
    secret = (await dialog.locator('code').innerText()).replaceAll(' ', '');
    await enter(dialog, appCode(-20));
    await expect(dialog).toContainText('Ce code est incorrect');
    await expectAccessible(page);
    await enter(dialog, appCode(0));

    await expect(dialog.getByRole('listitem')).toHaveCount(10);
    recoveryCode = await dialog.getByRole('listitem').first().innerText();
    const download = page.waitForEvent('download');
    await dialog.getByRole('link', { name: 'Télécharger' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toContain(recoveryCode);
    await dialog.getByRole('button', { name: 'Je les ai mis de côté' }).click();
    await expect(section).toContainText('Il vous reste 10 codes');
    await mailbox.mail(email, /méthode de vérification a été ajoutée/);
  });

  await test.step('adds a phone', async () => {
    await section.getByRole('button', { name: 'Ajouter une méthode' }).click();
    await dialog.getByRole('radio', { name: 'SMS' }).check();
    await dialog.getByLabel('Numéro de mobile').fill(phone);
    await dialog.getByRole('button', { name: 'Continuer' }).click();
    await expect(dialog.getByRole('button', { name: 'Renvoyer un code' })).toBeDisabled();
    await enter(dialog, await smsCode(1));
    await expect(section.getByRole('button', { name: 'Retirer' })).toHaveCount(2);
  });

  await test.step('is a visitor in every tab until the code is given, and may cancel', async () => {
    await signInAgain();
    const tab = await context.newPage();
    await tab.goto('/securite');
    await expect(tab.getByLabel('Code à 6 chiffres')).toBeVisible();
    await expect(tab.getByRole('button', signOut)).toHaveCount(0);
    await main.getByRole('button', { name: 'Annuler la connexion' }).click();
    await expect(tab.getByLabel('Adresse email').first()).toBeVisible();

    await auth.signIn(person);
    await enter(main, appCode(1));
    await expect(page).toHaveURL('/securite');
    await expect(tab).toHaveURL('/securite');
    await tab.close();
  });

  await test.step('signs in by SMS on a phone that reloads the page meanwhile', async () => {
    await signInAgain();
    const desktop = page.viewportSize()!;
    await page.setViewportSize({ width: 390, height: 844 });
    await main.getByRole('button', { name: /^SMS au/ }).click();
    await main.getByRole('button', { name: 'Recevoir un code par SMS' }).click();
    await expect(main.getByLabel('Code à 6 chiffres')).toBeFocused();
    await expectAccessible(page);
    await page.reload();
    await enter(main, await smsCode(2));
    await expect(section).toBeVisible();
    await page.setViewportSize(desktop);
  });

  await test.step('signs in with a recovery code, and removes both factors', async () => {
    await signInAgain();
    await main.getByRole('button', { name: 'Code de secours' }).click();
    await enter(main, recoveryCode, 'Code de secours');
    await expect(section).toContainText('Il vous reste 9 codes');
    for (const name of ['Retirer Mon téléphone', 'Retirer SMS']) {
      await section.getByRole('button', { name }).click();
      await dialog.getByRole('button', { name: 'Retirer' }).click();
      await expect(section.getByRole('button', { name })).toHaveCount(0);
    }
    await expect(section.getByRole('button', { name: 'Activer' })).toBeVisible();
  });

  await test.step('is led to enrol when the site demands it, as of an admin', async () => {
    await page.getByRole('banner').getByRole('button', signOut).click();
    await expect(page).toHaveURL('/');
    // Only production demands it, and a local stack never is.
    await page.route(/grant_type=password/, async (route) => {
      const response = await route.fetch({
        headers: { ...route.request().headers(), origin: new URL(page.url()).origin },
      });
      const session = (await response.json()) as AuthSession;
      await route.fulfill({ response, json: { ...session, second_factor_due: 'enrol' } });
    });
    await page.goto('/auth');
    await auth.signIn(person);
    await main.getByRole('button', { name: 'Continuer', exact: true }).click();
    secret = (await main.locator('code').innerText()).replaceAll(' ', '');
    await enter(main, appCode(0));
    await expect(section).toContainText('Vous n’avez aucun code de secours');
  });
});
