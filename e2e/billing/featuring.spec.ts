import { payCheckout } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();
const TAB = '/pro/dashboard?tab=mise-en-avant';
/** No demo salon and no other test takes its places. */
const TOWN = { postcode: '29000', city: 'Quimper' };

test('an owner gives a place back, buys one, and sees what it brings', async ({
  page,
  otherPage: visitor,
}) => {
  const salon = await site.createSalon(TOWN);
  await site.publishService(salon);
  const main = page.getByRole('main');
  const offer = page.getByRole('listitem').filter({ hasText: 'top 5 de votre ville' });
  const choose = async (): Promise<void> => {
    await offer.getByRole('button', { name: 'Choisir cette offre' }).click();
    await page.waitForURL(/\/stripe\//);
  };

  await test.step('the home page is full, and a typed return grants nothing', async () => {
    await new AuthScreen(page).visitAs(salon, TAB);
    await expect(main).toContainText(/devrait se libérer le jeudi 1er avril.*Complet/, {
      timeout: 15_000,
    });
    await page.goto(`${TAB}&payment=success`);
    await expect(main).toContainText("Erreur lors de l'activation de la mise en avant.");
  });

  await test.step('cancelling gives the place back', async () => {
    const before = await offer.innerText();
    await choose();
    await page.getByRole('link', { name: /Annuler/ }).click();
    await expect(main).toContainText('Paiement annulé');
    await expect(offer).toHaveText(before, { useInnerText: true });
  });

  await test.step('paying starts the month', async () => {
    await choose();
    await page.goto((await payCheckout(page.url()))!);
    await expect(main).toContainText('activée avec succès ! Elle dure jusqu’au 1er avril 2027.');
    await expect(offer.getByRole('button')).toHaveText('Prolonger d’un mois');
    await expectAccessible(page);
  });

  await test.step('a visitor’s view and click are counted', async () => {
    const link = visitor.getByRole('region', { name: 'À la une' }).getByText(salon.name);
    await expect(async () => {
      await visitor.goto(`/services?location=${TOWN.city}`, { waitUntil: 'networkidle' });
      expect(await link.count()).toBe(1);
    }).toPass();
    const counted = visitor.waitForResponse('**/featured/audience');
    await link.click();
    await counted;
    await page.reload();
    await expect(page.getByRole('list', { name: 'Vos mises en avant' })).toContainText(
      /En cours.*Vues1Clics1/,
    );
  });
});
