import { expect, type Page } from '@playwright/test';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();
const PHONE = { width: 390, height: 844 };
const NEW_PASSWORD = 'Un-autre-mot-de-passe-8';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a forgotten password is replaced once, by its link', async ({
  page,
  otherPage,
  allowStatuses,
}) => {
  allowStatuses(400, 410, 429);
  const [mailbox, client] = [new Mailbox(), await api.createClient()];
  await new AuthScreen(otherPage).visitAs(client, '/securite');
  await page.setViewportSize(PHONE);

  async function askForLink(): Promise<void> {
    await page.getByRole('main').getByLabel('Adresse email').fill(client.email);
    await button(page, 'Envoyer le lien').click();
  }

  await test.step('asking, then waiting, even after a reload', async () => {
    await page.goto('/auth');
    await page.getByRole('link', { name: 'Mot de passe oublié' }).click();
    await expect(page.getByRole('heading', { name: 'Mot de passe oublié' })).toBeFocused();
    await askForLink();
    await expect(page.getByText('Un email de réinitialisation vous a été envoyé.')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText(/^Veuillez patienter [456]\d secondes/);
    await expect(button(page, 'Renvoyer le lien')).toBeDisabled();
    await page.reload();
    await askForLink();
    await expect(page.getByText('Veuillez patienter avant de réessayer.')).toBeVisible();
    await expect(button(page, 'Envoyer le lien')).toBeDisabled();
  });

  const link = mailbox.link(await mailbox.mail(client.email, /Réinitialisez/), /reset=true#/);
  await test.step('choosing another, which signs the other device out', async () => {
    await page.goto(link);
    await expect(page.getByText(client.email)).toBeVisible();
    await page.getByRole('textbox', { name: 'Nouveau mot de passe' }).fill('court');
    await button(page, 'Enregistrer et me connecter').click();
    await expect(page.getByText('doit contenir au moins 6 caractères')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('textbox', { name: 'Nouveau mot de passe' }).fill(NEW_PASSWORD);
    await button(page, 'Enregistrer et me connecter').click();
    await expect(page).toHaveURL('/dashboard');
    await mailbox.mail(client.email, /mot de passe a été modifié/);
    await otherPage.reload();
    await expect(otherPage).toHaveURL(/\/auth\?next=/);
  });

  await test.step('following the link again', async () => {
    await page.goto(link);
    await expect(page.getByText('Ce lien a déjà servi.')).toBeVisible();
    await page.getByRole('link', { name: 'Demander un nouveau lien' }).click();
    await expect(button(page, 'Envoyer le lien')).toBeEnabled();
  });
});

test('a client changes their password, then their address', async ({
  page,
  otherPage,
  allowStatuses,
}) => {
  // The 404 is for a referral code that nobody has.
  allowStatuses(404, 422);
  const [mailbox, client, { email }] = [new Mailbox(), await api.createClient(), newPerson()];
  const dialog = page.getByRole('dialog');
  const field = (name: string) => dialog.getByRole('textbox', { name });
  await new AuthScreen(page).visitAs(client, '/securite');

  await test.step('the password', async () => {
    await button(page, 'Changer de mot de passe').click();
    await field('Mot de passe actuel').fill('pas le bon');
    await field('Nouveau mot de passe').fill(NEW_PASSWORD);
    await button(page, 'Enregistrer').click();
    await expect(field('Mot de passe actuel')).toHaveAccessibleDescription(/est incorrect/);
    await expectAccessible(page);
    await field('Mot de passe actuel').fill(client.password);
    await button(page, 'Enregistrer').click();
    await expect(page.getByText('Votre mot de passe a été modifié.')).toBeVisible();
  });

  await test.step('the address, which waits for its link', async () => {
    await button(page, 'Changer d’adresse').click();
    await field('Nouvelle adresse email').fill(email);
    await field('Mot de passe actuel').fill(NEW_PASSWORD);
    await button(page, 'Envoyer le lien').click();
    await expect(page.getByText(`Ouvrez le lien envoyé à ${email}`)).toBeVisible();
    await page.goto(mailbox.link(await mailbox.mail(email, /nouvelle adresse/), /changer-email#/));
    await button(page, 'Confirmer cette adresse').click();
    await page.getByRole('link', { name: 'Voir mon compte' }).click();
    await expect(page.getByText(`${email} Confirmée`)).toBeVisible();
    await mailbox.mail(client.email, /adresse e-mail de votre compte a été modifiée/);
  });

  await test.step('signing in with both, from a referral link that every step keeps', async () => {
    await otherPage.goto('/auth?ref=ABC123');
    for (const name of ['Connectez-vous', 'Créer un compte', /^Client/, 'Connectez-vous']) {
      await otherPage.getByRole('main').getByRole('link', { name }).click();
      await expect(otherPage).toHaveURL(/ref=ABC123/);
    }
    await expect(button(otherPage, 'Se connecter')).toBeVisible();
    await new AuthScreen(otherPage).signIn({ email, password: NEW_PASSWORD });
    await expect(otherPage).toHaveURL('/dashboard');
  });
});
