import { expect } from '@playwright/test';
import { newPerson, uniqueWord } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { ProSignUpScreen } from './support/screens/pro-sign-up-screen';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

/** No demo salon and no other test takes its five sponsored places. */
const TOWN = { postcode: '68000', city: 'Colmar' };

test(
  'a new professional pays, is featured and booked, and refers another',
  { tag: '@journey' },
  async ({ page: pro, otherPage: page, allowStatuses }) => {
    test.slow();
    // The dashboard may ask for the establishment before the catalogue has heard of it.
    allowStatuses(409);
    const [salon, referred] = [`Atelier ${uniqueWord()}`, `Studio ${uniqueWord()}`];
    const title = `Coupe ${uniqueWord()}`;
    const client = await new SiteApi().createClient();
    const signUp = new ProSignUpScreen(pro);

    await test.step('signs up, pays and publishes a service', async () => {
      await pro.goto('/ajouter-etablissement');
      await pro.getByRole('link', { name: 'Créer mon compte professionnel' }).click();
      await signUp.signUp(newPerson(), salon, TOWN);

      await pro.locator('main a[href="/create-service"]').first().click();
      await pro.getByLabel('Titre').fill(title);
      await pro.getByRole('textbox', { name: 'Description' }).fill('Shampoing et coupe.');
      await pro.getByRole('textbox', { name: 'Prix' }).fill('30');
      await pro.getByRole('button', { name: 'Créer le service' }).click();
      await expect(pro.getByRole('heading', { name: title })).toBeVisible();
    });

    await test.step('buys a place at the top of the town’s list', async () => {
      const offer = pro.getByRole('listitem').filter({ hasText: 'Mise en avant locale' });
      const buy = offer.getByRole('button', { name: 'Choisir cette offre' });
      // Billing hears of the service a moment after it is published.
      await expect(async () => {
        await pro.goto('/pro/dashboard?tab=mise-en-avant');
        expect(await buy.isEnabled()).toBe(true);
      }).toPass();
      await buy.click();
      await signUp.pay();
      await expect(pro.getByText('Mise en avant activée avec succès !')).toBeVisible();
    });

    await test.step('a client finds it there, and books', async () => {
      const featured = page.getByRole('region', { name: 'À la une' }).getByRole('listitem');
      const card = featured.filter({ hasText: salon });
      await new AuthScreen(page).visitAs(client, '/bookings');
      await expect(async () => {
        await page.goto(`/services?location=${TOWN.city}`);
        await expect(card).toContainText('Sponsorisé', { timeout: 2000 });
      }).toPass();
      await card.getByRole('link', { name: salon }).click();
      await expect(page.locator('main a[href="https://salon.example/"]')).toBeVisible();
      await page.getByRole('link', { name: title }).first().click();

      const service = new ServiceScreen(page);
      await service.pick('mardi 9 mars', '10 h 00');
      await service.fillContact(client);
      await service.confirm();
      await expect(bookingCards(page)).toContainText(title);
    });

    await test.step('that client opens a salon by the referral link, keeping their account', async () => {
      await pro.goto('/pro/dashboard?tab=parrainage');
      await page.goto(await pro.getByLabel('Votre lien de parrainage').inputValue());
      const second = new ProSignUpScreen(page);
      await expect(second.main).toContainText(`${salon} vous parraine`);
      await second.describe(referred);
      await expect(second.main).toContainText(client.email);
      await second.choose('Forfait annuel');
      await second.goToPayment();
      await second.pay();
      await expect(page).toHaveURL('/pro/dashboard');

      await page.goto('/pro/dashboard?tab=subscription');
      await expect(second.main).toContainText(/Offert jusqu’au\s*1er\savril 2027/);
      await page.goto('/bookings');
      await expect(bookingCards(page)).toContainText(title);
    });

    await test.step('the referrer’s month awaits their first invoice', async () => {
      await pro.reload();
      await expect(pro.getByRole('listitem').filter({ hasText: referred })).toContainText(
        'Récompense en attente',
      );
    });
  },
);
