import type { Stack } from '@belle-heure/stack';
import { OidcStandIn } from '@belle-heure/testing/oidc';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { startTestStack } from '../support/stack';
import { test } from '../support/visit';

const google = new OidcStandIn('google', 'Google');
const broken = new OidcStandIn('broken', 'Panne');
let stack: Stack;

// A stack of its own, since providers are settings.
test.beforeAll(async () => {
  const OIDC_PROVIDERS = JSON.stringify([await google.start(), await broken.start()]);
  stack = await startTestStack({ env: { OIDC_PROVIDERS } });
  google.serve(stack.url);
  broken.serve(stack.url);
  broken.down = true;
});

test.afterAll(async () => {
  google.stop();
  broken.stop();
  await stack.stop();
});

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('providers and devices', async ({ page, otherPage, context, allowStatuses }) => {
  allowStatuses(400, 403, 422);
  const zoe = await new SiteApi(stack.url).createClient();
  const security = `${stack.url}/securite`;
  const linked = (of: Page) => of.getByRole('region', { name: 'Comptes associés' });
  const devices = page.getByRole('region', { name: 'Appareils connectés' }).getByRole('listitem');

  await test.step('a site with no provider shows no button', async () => {
    const settings = page.waitForResponse('**/auth/v1/settings');
    await page.goto('/auth');
    expect(await (await settings).json()).toMatchObject({ providers: [] });
    await expect(page.getByRole('button', { name: 'Se connecter' })).toBeVisible();
    await expect(page.getByRole('button', { name: /^Continuer avec/ })).toHaveCount(0);
  });

  await test.step('a provider that is down, or a refusal, is explained', async () => {
    await page.goto(security);
    await expect(page.getByRole('button', { name: 'Continuer avec Google' })).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Continuer avec Panne');
    await expect(page.getByText('avec Panne est momentanément indisponible')).toBeVisible();
    await follow(page, 'Revenir à la connexion');
    await press(page, 'Continuer avec Google');
    await follow(page, 'Refuser');
    await expect(page.getByText('La connexion avec Google a été annulée.')).toBeVisible();
    await follow(page, 'Revenir à la connexion');
  });

  await test.step('a newcomer lands where they were going, and keeps their only way in', async () => {
    google.visitor = { sub: 'newcomer', email: newPerson().email, email_verified: true };
    await press(page, 'Continuer avec Google');
    await follow(page, 'Autoriser');
    await expect(page).toHaveURL(security);
    await expect(linked(page)).toContainText(google.visitor.email!);
    await press(page, 'Dissocier Google');
    await confirm(page, 'Dissocier');
    await expect(page.getByRole('dialog')).toContainText('votre seul moyen de connexion');
  });

  await test.step('a client links a provider, and signs in with it elsewhere', async () => {
    await context.clearCookies();
    await new AuthScreen(page).visitAs(zoe, '/securite', stack.url);
    google.visitor = { sub: 'zoe', email: newPerson().email, email_verified: true };
    await press(page, 'Associer Google');
    await page.getByRole('dialog').getByLabel('Mot de passe Belle Heure').fill(zoe.password);
    await confirm(page, 'Continuer');
    await follow(page, 'Autoriser');
    await expect(page.getByText('Votre compte Google est associé.')).toBeVisible();
    await expect(linked(page)).toContainText(google.visitor.email!);

    await otherPage.goto(security);
    await press(otherPage, 'Continuer avec Google');
    await follow(otherPage, 'Autoriser');
    await expect(otherPage.getByRole('main')).toContainText(zoe.email);
  });

  await test.step('she ends one sign-in, then all the others, from a phone', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.reload();
    await expect(devices).toHaveText([/Cet appareil/, /Chrome sur/, /Appareil inconnu/]);
    await expectAccessible(page);
    await devices.nth(1).getByRole('button').click();
    await confirm(page, 'Déconnecter');
    await expect(devices).toHaveCount(2);
    await otherPage.reload();
    await expect(otherPage).toHaveURL(/\/auth\?/);

    await press(page, 'Déconnecter tous les autres');
    await confirm(page, 'Déconnecter');
    await expect(devices).toHaveText([/Cet appareil/]);
  });

  await test.step('she unlinks the provider', async () => {
    await press(page, 'Dissocier Google');
    await confirm(page, 'Dissocier');
    await expect(page.getByRole('button', { name: 'Associer Google', exact: true })).toBeVisible();
  });
});
