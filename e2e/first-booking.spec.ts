import { expect } from '@playwright/test';
import { test } from './support/visit';
import { untilHydrated } from './support/hydration';
import { expectAccessible } from './support/page-faults';
import { newPerson, uniqueWord } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { ProSignUpScreen } from './support/screens/pro-sign-up-screen';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';

test(
  'a visitor books a new salon’s service, and the salon confirms',
  { tag: '@journey' },
  async ({ page, otherPage: pro, allowStatuses }) => {
    test.slow();
    const keyword = uniqueWord();
    const title = `Coupe ${keyword}`;
    const notes = 'Cheveux bouclés & <b>très</b> longs';
    const client = newPerson();
    const service = new ServiceScreen(page);

    await test.step('a professional signs up and publishes a service', async () => {
      // The dashboard may ask for the establishment before the catalogue has heard of it.
      allowStatuses(409);
      await pro.goto('/ajouter-etablissement');
      await expectAccessible(pro);
      await pro.getByRole('link', { name: 'Créer mon compte professionnel' }).click();
      await new ProSignUpScreen(pro).signUp(newPerson(), 'Atelier Mercière');

      await pro.locator('main a[href="/create-service"]').first().click();
      await pro.getByLabel('Titre').fill(title);
      await pro.getByRole('combobox', { name: 'Catégorie' }).selectOption('Coiffure');
      await pro.getByRole('textbox', { name: 'Description' }).fill('Shampoing, coupe et brushing.');
      await pro.getByRole('textbox', { name: 'Prix' }).fill('42,50');
      await pro.getByRole('textbox', { name: 'Durée' }).fill('1h');
      await pro.getByRole('button', { name: 'Créer le service' }).click();
      await expect(pro.getByRole('heading', { name: title })).toBeVisible();
    });

    await test.step('a visitor finds it from the home page', async () => {
      await page.goto('/');
      await untilHydrated(page);
      await expectAccessible(page);
      await page.getByLabel('Que cherchez-vous ?').fill(keyword);
      await page.getByLabel('Où ?').fill('Lyon');
      await page.getByRole('button', { name: 'Rechercher' }).click();
      await expect(page).toHaveURL(`/services?search=${keyword}&location=Lyon`);
      const card = page.getByRole('listitem').filter({ hasText: title });
      await expect(card).toContainText('Atelier Mercière');
      await expect(card).toContainText('42,50 €');
      await expectAccessible(page);
      await card.getByRole('link', { name: 'Prendre RDV' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    });
    const servicePage = page.url();

    await test.step('picks a slot, signs up and comes back to it', async () => {
      await expect(service.slot('15 h 00')).toBeVisible();
      await expectAccessible(page);
      await expect(service.bookButton).toBeInViewport();
      await service.pick('mardi 9 mars', '10 h 00');
      await service.dialog.getByLabel('Notes').fill(notes);
      await service.dialog.getByRole('button', { name: 'Continuer' }).click();
      await page.getByRole('link', { name: 'Créer un compte' }).click();
      await new AuthScreen(page).signUpAsClient(client);

      await expect(service.dialog).toContainText('Mardi 9 mars à 10 h 00');
      await expect(service.dialog.getByLabel('Notes')).toHaveValue(notes);
    });

    await test.step('books it', async () => {
      await service.fillContact(client);
      await expectAccessible(page);
      await service.confirm();
      await expect(page.getByText('Réservation effectuée avec succès !')).toBeVisible();
      await expect(page).toHaveURL('/bookings');
      for (const text of [
        title,
        'En attente',
        'mardi 9 mars 2027, 10 h 00 – 11 h 00',
        '12 rue Mercière, 69002 Lyon',
        notes,
        '42,50 €',
      ]) {
        await expect(bookingCards(page)).toContainText(text);
      }
      await expectAccessible(page);
    });

    await test.step('no start that would overlap it is offered any more', async () => {
      await page.goto(servicePage);
      await service.day('mardi 9 mars').click();
      await expect(service.panel.getByRole('group', { name: 'mardi 9 mars' })).toBeVisible();
      for (const time of ['9 h 00', '11 h 00']) await expect(service.slot(time)).toBeVisible();
      for (const time of ['9 h 30', '10 h 00', '10 h 30'])
        await expect(service.slot(time)).toHaveCount(0);
    });

    await test.step('the professional confirms, and the client sees it', async () => {
      await pro.goto('/pro/dashboard?tab=bookings');
      const request = pro.getByRole('listitem').filter({ hasText: 'Zoé Lœuillet' });
      await expect(request).toContainText(notes);
      await request.getByRole('button', { name: 'Confirmer' }).click();
      await expect(pro.getByText('Statut de la réservation mis à jour')).toBeVisible();

      await page.goto('/bookings');
      await expect(bookingCards(page).getByText('Confirmé', { exact: true })).toBeVisible();
      await expect(bookingCards(page).getByRole('button', { name: 'Annuler' })).toHaveCount(0);
    });
  },
);
