import { expect } from '@playwright/test';
import { test } from './support/visit';
import { expectAccessible } from './support/page-faults';
import { newPerson } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi } from './support/site-api';

const api = new SiteApi();
const SIGN_UP = '/auth?isRegistration=true';

test.describe('signing in', () => {
  test('leads a client to their dashboard, and lasts through a reload', async ({ page }) => {
    await page.goto('/auth');
    await new AuthScreen(page).signIn(await api.createClient());
    await expect(page).toHaveURL('/dashboard');
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Mon espace' })).toBeVisible();
    await expectAccessible(page);
  });

  test('leads a professional to the dashboard', async ({ page, allowStatuses }) => {
    allowStatuses(409);
    await page.goto('/auth');
    await new AuthScreen(page).signIn(await api.createSalon());
    await expect(page).toHaveURL(/\/pro\/dashboard/);
  });

  test('refuses a wrong password and keeps what was typed', async ({ page, allowStatuses }) => {
    allowStatuses(400);
    const { email } = await api.createClient();
    await page.goto('/auth');
    await new AuthScreen(page).signIn({ email, password: 'pas-le-bon' });
    await expect(page.getByRole('main').getByRole('alert')).toContainText('mot de passe incorrect');
    await expect(page.getByLabel('Adresse email')).toHaveValue(email);
    await expectAccessible(page);
  });

  test('returns to the private page that was asked for', async ({ page }) => {
    await page.goto('/bookings?period=past');
    await new AuthScreen(page).signIn(await api.createClient());
    await expect(page).toHaveURL('/bookings?period=past');
  });

  test('ignores a `next` that is not a path of the site', async ({ page }) => {
    await new AuthScreen(page).visitAs(await api.createClient(), '/services');
    const elsewhere = `localhost:${new URL(page.url()).port}`;
    for (const next of [
      `http://${elsewhere}/`,
      `//${elsewhere}`,
      `/\\${elsewhere}`,
      `/.//${elsewhere}`,
      'javascript:void(0)',
      '/auth',
    ]) {
      await page.goto(`/auth?next=${encodeURIComponent(next)}`);
      await expect(page).toHaveURL('/dashboard');
    }
  });
});

test.describe('signing up', () => {
  test('has two steps that Back retraces, and says what is missing', async ({ page }) => {
    await page.goto(SIGN_UP);
    await expect(page.getByRole('link', { name: /^Professionnel/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Client/ }).click();
    await expect(page.getByRole('heading', { name: 'Votre compte client' })).toBeFocused();
    await expect(page.getByText('confirmez avoir au moins 18 ans')).toBeVisible();

    await expect(page.getByLabel('Mot de passe')).toHaveAccessibleDescription(/^6 caractères/);
    await page.getByLabel('Mot de passe').fill('12345');
    await page.getByRole('button', { name: 'Créer mon compte' }).click();
    await expect(page.getByRole('main').getByRole('alert')).toHaveText([
      'Veuillez saisir votre adresse email.',
      'Le mot de passe doit contenir au moins 6 caractères.',
      "Veuillez choisir un nom d'utilisateur.",
      'Veuillez indiquer où vous nous avez connu',
    ]);
    await expect(page.getByLabel('Adresse email')).toBeFocused();
    await expectAccessible(page);

    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Créer un compte' })).toBeVisible();
  });

  test('refuses an address that is in use', async ({ page, allowStatuses }) => {
    allowStatuses(422);
    const { email } = await api.createClient();
    await page.goto(SIGN_UP);
    await new AuthScreen(page).signUpAsClient({ ...newPerson(), email });
    await expect(page.getByLabel('Adresse email')).toHaveAccessibleDescription(
      'Cette adresse email est déjà utilisée. Veuillez en choisir une autre.',
    );
  });

  test('offers a free username in place of a taken one', async ({ page, allowStatuses }) => {
    allowStatuses(422);
    const { username } = await api.createClient();
    await page.goto(SIGN_UP);
    await new AuthScreen(page).signUpAsClient({ ...newPerson(), username });
    const field = page.getByLabel("Nom d'utilisateur");
    await expect(field).toHaveAccessibleDescription(
      "Ce nom d'utilisateur est déjà pris. Veuillez en choisir un autre.",
    );

    await page.getByRole('button', { name: /^Utiliser/ }).click();
    await expect(field).toHaveValue(new RegExp(`^${username}.?\\d{6}$`));
    await page.getByRole('button', { name: 'Créer mon compte' }).click();
    await expect(page).toHaveURL('/dashboard');
  });

  test('counts 40 seconds down after too many attempts', async ({ page, allowStatuses }) => {
    allowStatuses(429);
    const refusal = {
      code: 429,
      error_code: 'over_request_rate_limit',
      msg: 'Trop de tentatives.',
    };
    await page.route(
      '**/auth/v1/signup',
      (route) => route.fulfill({ status: 429, json: refusal }),
      { times: 1 },
    );
    await page.clock.install({ time: 0 });
    await page.goto(`${SIGN_UP}&role=client`);
    await new AuthScreen(page).fillAccount(newPerson());
    await page.clock.pauseAt(600_000);
    const submit = page.getByRole('button', { name: 'Créer mon compte' });
    await submit.click();

    await expect(page.getByText('Veuillez patienter avant de réessayer.')).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText(
      'Veuillez patienter 40 secondes avant de réessayer.',
    );
    await page.clock.runFor(39_000);
    await expect(page.getByRole('timer')).toHaveText(
      'Veuillez patienter 1 seconde avant de réessayer.',
    );
    await expect(submit).toBeDisabled();

    await page.clock.resume();
    await submit.click();
    await expect(page).toHaveURL('/dashboard');
  });
});
