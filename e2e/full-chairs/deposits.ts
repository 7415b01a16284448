import { expect } from '@playwright/test';
import { askDeposits, payDeposit } from '../support/deposits';
import { Mailbox } from '../support/mailbox';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { bookingCards, ServiceScreen } from '../support/screens/service-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const site = new SiteApi();
const mailbox = new Mailbox();

test('a salon asks for a deposit, which a client pays and gets back by cancelling in time', async ({
  page,
  otherPage: pro,
}) => {
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const [serviceId] = await Promise.all([
    site.publishService(salon),
    site.setAgenda(salon, { policy: { instantConfirmation: true } }),
  ]);
  const service = new ServiceScreen(page);
  const main = page.getByRole('main');
  const goToStripe = async (): Promise<void> => {
    await service.dialog.getByRole('button', { name: /Réserver et payer 8,40/ }).click();
    await page.waitForURL(/\/stripe\//);
  };

  await test.step('the owner connects Stripe and sets the terms', async () => {
    await new AuthScreen(pro).visitAs(salon, '/pro/dashboard?tab=deposits');
    await pro.getByLabel('Demander des arrhes').selectOption('Aux nouveaux clients');
    await pro.getByRole('button', { name: 'Enregistrer' }).click();
    await expect(pro.getByText('Conditions d’arrhes enregistrées')).toBeVisible();
    await pro.getByRole('region', { name: 'Compte Stripe' }).getByRole('button').click();
    await pro.getByRole('button', { name: 'Terminer l’inscription' }).click();
    await expect(pro.getByLabel('Montant')).toHaveValue('30');
    await expect(pro.getByText('vos clients réservent sans arrhes')).toBeHidden();
  });

  await test.step('the terms come before paying, and giving up frees the slot', async () => {
    await new AuthScreen(page).visitAs(client, `/services/${serviceId}`);
    await service.pick('mardi 9 mars', '10 h 00');
    await service.fillContact(client);
    await expect(service.dialog).toContainText(
      /19,60\s€ à régler sur place.*lundi 8 mars.*le double/,
    );
    await goToStripe();
    await page.getByRole('link', { name: /Annuler/ }).click();
    await expect(main).toContainText('le créneau est libéré');
  });

  await test.step('a payment that was left can be resumed, and confirms the visit', async () => {
    await main.getByRole('link', { name: 'Réserver à nouveau' }).click();
    await service.pick('mardi 9 mars', '10 h 00');
    await goToStripe();
    await page.goBack();
    await expect(main).toContainText('Votre créneau est retenu');
    await expectAccessible(page);
    await main.getByRole('button', { name: /Payer 8,40/ }).click();
    await page.waitForURL(/\/stripe\//);
    await page.getByRole('button', { name: /Payer/ }).click();
    await expect(main).toContainText('Votre rendez-vous est confirmé');
  });

  await test.step('cancelling in time refunds', async () => {
    await main.getByRole('link', { name: 'Voir mes réservations' }).click();
    await expect(bookingCards(page)).toContainText(/Arrhes de 8,40\s€ versées/);
    await bookingCards(page).getByRole('button', { name: 'Annuler' }).click();
    await expect(page.getByRole('dialog')).toContainText('vous seront remboursées');
    await page.getByRole('button', { name: 'Oui, annuler' }).click();
    await mailbox.mail(client.email, /Arrhes remboursées/);
  });

  await test.step('both find it in their lists, without the attempt that was given up', async () => {
    await page.goto('/purchases');
    await main.getByRole('link', { name: 'Arrhes' }).click();
    await pro.getByRole('link', { name: 'Arrhes reçues' }).click();
    await pro.getByLabel('Statut').selectOption('Remboursées');
    for (const reader of [page, pro]) {
      const rows = reader.getByRole('list', { name: /^Arrhes/ }).getByRole('listitem');
      await expect(rows).toHaveText([/9 mars.*8,40\s€Remboursées/]);
    }
  });
});

test('cancelling late loses the deposit, and a salon that cancels is told what it owes', async ({
  page,
}) => {
  const [salon, client] = await Promise.all([site.createSalon(), site.createClient()]);
  const [serviceId] = await Promise.all([
    site.publishService(salon),
    site.setAgenda(salon, { policy: { instantConfirmation: true } }),
    askDeposits(site, salon, 14 * 24),
  ]);
  async function paidVisit(startsAt: string): Promise<string> {
    const id = await site.book(client, serviceId, startsAt);
    await payDeposit(site, client, id);
    return id;
  }
  const [late] = await Promise.all(['2027-03-09T09:00:00Z', '2027-03-10T09:00:00Z'].map(paidVisit));
  await site.call(`POST /api/booking/bookings/${late}/cancel`, undefined, client);

  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=bookings');
  const rowOf = (day: string) =>
    page.getByRole('main').getByRole('listitem').filter({ hasText: day });
  await rowOf('10 mars').getByLabel('Statut').selectOption('Annulé');
  await expect(page.getByRole('dialog')).toContainText(/Vous lui devrez 8,40\s€ de plus/);
  await page.getByRole('button', { name: 'Annuler et rembourser' }).click();
  await expect(rowOf('10 mars')).toContainText(/Vous devez 8,40\s€ de plus/);
  await expect(rowOf('9 mars')).toContainText(/conservées .* après une annulation tardive/);
  await mailbox.mail(salon.email, /Vous devez 8,40/);
  await mailbox.mail(client.email, /Arrhes remboursées/);
});
