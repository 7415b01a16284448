import type { BillingAccount } from '@belle-heure/contracts';
import { payCheckout } from '@belle-heure/stand-ins';
import { expect, type Page } from '@playwright/test';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();
const TAB = '/pro/dashboard?tab=subscription';
const ACCOUNT = '/api/billing/pro/subscription';

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name }).click();

async function payWith(page: Page, card: 'visa' | 'mastercard'): Promise<void> {
  await page.waitForURL(/\/stripe\//);
  await page.goto((await payCheckout(page.url(), card))!);
  await expect(page.getByText('Votre abonnement est à jour.')).toBeVisible();
  await expect(page).toHaveURL(TAB);
}

test('an owner subscribes and manages the subscription', async ({ page, allowStatuses }) => {
  allowStatuses(409, 503);
  const salon = await site.signUpSalon();
  const main = page.getByRole('main');

  await test.step('a typed return address grants nothing', async () => {
    await new AuthScreen(page).visitAs(salon, '/pro/dashboard');
    await expect(main.getByRole('link', { name: 'Choisir un abonnement' })).toBeVisible();
    await page.goto(`${TAB}&payment=success`);
    await expect(main).toContainText('Aucun paiement n’a été confirmé');
    await expect(main).toContainText('Aucun abonnement actif trouvé.');
  });

  await test.step('subscribes, then changes the card', async () => {
    await press(page, 'Choisir l’abonnement mensuel');
    await payWith(page, 'visa');
    await expect(main).toContainText(/Actif.*du 1er mars 2027 au 1er avril 2027.*Visa •••• 4242/);
    await expectAccessible(page);
    await new Mailbox().mail(salon.email, /abonnement est actif/);
    await press(page, 'Changer de carte');
    await payWith(page, 'mastercard');
    await expect(main).toContainText('Mastercard •••• 4444');
  });

  await test.step('cancels for the end of the commitment, and thinks again', async () => {
    await press(page, 'Résilier mon abonnement');
    await expect(page.getByRole('dialog')).toContainText(/engagement de 12 mois.*1er mars 2028/);
    await press(page, 'Confirmer la résiliation');
    await expect(main).toContainText('prendra fin le 1er mars 2028');
    await press(page, 'Garder mon abonnement');
    await expect(main.getByRole('button', { name: 'Résilier mon abonnement' })).toBeVisible();
  });

  // The shared stack's clock cannot be moved, so billing's answer is played.
  await test.step('is warned of a failed payment and of a lapse', async () => {
    const paid = await site.call<BillingAccount>(`GET ${ACCOUNT}`, undefined, salon);
    const subscription = { ...paid.subscription, graceEndsAt: '2027-04-15T07:00:00Z' };
    for (const [standing, warning] of [
      ['grace', 'sera masqué le 15 avril 2027'],
      ['lapsed', 'n’est plus visible'],
    ] as const) {
      await page.route(`**${ACCOUNT}`, (route) =>
        route.fulfill({ json: { standing, subscription } }),
      );
      await page.goto('/pro/dashboard?tab=clients');
      await expect(main.getByRole('alert')).toContainText(warning);
    }
  });

  await test.step('is led to an unpaid invoice, even after the end', async () => {
    const paid = await site.call<BillingAccount>(`GET ${ACCOUNT}`, undefined, salon);
    for (const endedAt of [null, '2027-04-22T07:00:00Z']) {
      const subscription = { ...paid.subscription, amountDueCents: 3490, endedAt };
      await page.route(`**${ACCOUNT}`, (route) =>
        route.fulfill({ json: { standing: 'lapsed', subscription } }),
      );
      await page.goto(TAB);
      await expect(main).toContainText(/Il reste 34,90\s€/);
      await main.getByRole('link', { name: 'régler votre facture' }).click();
      await expect(main.getByRole('list', { name: 'Factures Belle Heure' })).toBeVisible();
    }
  });

  await test.step('keeps the dashboard while billing is down', async () => {
    await page.route('**/api/billing/**', (route) => route.fulfill({ status: 503 }));
    await page.goto(TAB);
    await expect(main).toContainText('Impossible de charger votre abonnement');
    await main.getByRole('link', { name: 'Clients', exact: true }).click();
    await expect(main.getByRole('heading', { name: 'Clients', exact: true })).toBeVisible();
    await expect(main.getByRole('alert')).toHaveCount(0);
  });
});
