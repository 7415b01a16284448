import { expect } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { newPerson } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { ProSignUpScreen } from '../support/screens/pro-sign-up-screen';
import { test } from '../support/visit';

const CHECKOUT = '**/api/billing/pro/subscription/checkout';

test('a professional’s sign-up says what is missing, and loses nothing on the way', async ({
  page,
  otherPage,
  allowStatuses,
}) => {
  test.slow();
  allowStatuses(409, 503);
  const person = newPerson();
  const signUp = new ProSignUpScreen(page);
  const { main } = signUp;
  const alerts = main.getByRole('alert');
  // As on a site whose operator asks for longer passwords.
  await page.route('**/auth/v1/settings', (route) =>
    route.fulfill({ json: { external: {}, providers: [], password_min_length: 12 } }),
  );

  await test.step('no step can be skipped', async () => {
    await page.goto('/auth?isRegistration=true&role=professional&step=5');
    await signUp.next();
    await expect(alerts).toHaveText([
      "Veuillez sélectionner au moins un type d'établissement",
      'Veuillez indiquer où vous nous avez connu',
    ]);
    await signUp.fillActivity();
    await signUp.next();

    await expect(main.getByRole('heading', { name: 'Votre entreprise' })).toBeFocused();
    await main.getByLabel('Code postal').fill('69');
    await main.getByLabel('Téléphone').fill('12');
    await main.getByLabel('Site web').fill('salon');
    await signUp.next();
    await expect(main.getByLabel('Code postal')).toHaveAccessibleDescription(/5 chiffres/);
    await expect(main.getByLabel('Téléphone')).toHaveAccessibleDescription(/téléphone valide/);
    await expect(main.getByLabel('Site web')).toHaveAccessibleDescription(/adresse web valide/);
    await expect(main.getByLabel('Nom de l’établissement')).toBeFocused();
    await expectAccessible(page);
    await signUp.fillCompany('Atelier Reprise');
    await signUp.next();
  });

  await test.step('the SIRET waits only for a business being created', async () => {
    await signUp.choose('Plus d’un an');
    await signUp.choose('Temps partiel');
    await signUp.next();
    await expect(alerts).toHaveText([
      'Veuillez saisir votre numéro SIRET.',
      'Veuillez remplir tous les champs obligatoires',
    ]);
    await main.getByLabel('Numéro SIRET').fill('732 829 320 00079');
    await expect(alerts).toHaveText(/SIRET n’est pas valide/);
    await main.getByLabel('Numéro SIRET').clear();
    await signUp.choose('En création');
    await expect(alerts).toHaveCount(0);
    await signUp.next();
  });

  await test.step('Back and a reload keep all but the password', async () => {
    await new AuthScreen(page).fillCredentials({ ...person, password: 'onze-signes' });
    await signUp.goToPayment();
    await expect(alerts).toHaveText([
      'Le mot de passe doit contenir au moins 12 caractères.',
      'Veuillez choisir un abonnement',
    ]);
    await expectAccessible(page);
    await signUp.choose('Forfait annuel');
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
      'onze-signes',
    );
    await page.goBack();
    await expect(main.getByRole('radio', { name: 'Temps partiel' })).toBeChecked();
    await page.reload();
    await signUp.next();
    await expect(main.getByLabel('Adresse email')).toHaveValue(person.email);
    await expect(main.getByLabel('Mot de passe')).toHaveAccessibleDescription(/^12 caractères/);
    await main.getByLabel('Mot de passe').fill(person.password);
  });

  await test.step('a payment that fails, is cancelled or is only claimed finishes nothing', async () => {
    await page.route(CHECKOUT, (route) => route.fulfill({ status: 503, json: {} }), { times: 1 });
    await signUp.goToPayment();
    await expect(alerts).toContainText('Erreur lors du paiement');
    await signUp.goToPayment();
    await page.getByRole('link', { name: /^Annuler/ }).click();
    await expect(alerts).toHaveText('Paiement annulé. Veuillez réessayer.');
    await expect(main.getByRole('radio', { name: 'Forfait annuel' })).toBeChecked();
    await page.goto('/auth?payment=success&step=5');
    await expect(alerts).toHaveText(
      'Veuillez effectuer le paiement avant de finaliser votre inscription.',
    );
  });

  await test.step('signing in elsewhere resumes it, and the SIRET follows', async () => {
    const resumed = new ProSignUpScreen(otherPage);
    await otherPage.goto('/auth');
    await new AuthScreen(otherPage).signIn(person);
    await resumed.choose('Forfait annuel');
    await resumed.goToPayment();
    await resumed.pay();
    await expect(otherPage).toHaveURL('/pro/dashboard');

    await otherPage.goto('/pro/dashboard?tab=establishment');
    await otherPage.getByLabel('Numéro SIRET').fill('732 829 320 00074');
    await otherPage.getByRole('button', { name: 'Enregistrer l’établissement' }).click();
    await expect(otherPage.getByLabel('Numéro SIRET')).toHaveValue('73282932000074');
  });
});
