import { expect, type Locator, type Page } from '@playwright/test';
import { untilHydrated } from './support/hydration';
import { uniqueWord } from './support/people';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

const MOST_TABS = 60;

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < MOST_TABS; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('a visitor finds a service, signs in and books by keyboard alone', async ({ page }) => {
  const api = new SiteApi();
  const title = uniqueWord();
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  await api.publishService(salon, { title });
  const service = new ServiceScreen(page);
  const main = page.getByRole('main');
  const enter = async (target: Locator, ...texts: string[]): Promise<void> => {
    await tabTo(page, target);
    for (const [rank, text] of texts.entries()) {
      if (rank > 0) await page.keyboard.press('Tab');
      await page.keyboard.insertText(text);
    }
    await page.keyboard.press('Enter');
  };

  await page.goto('/');
  await untilHydrated(page);
  await enter(main.getByLabel('Que cherchez-vous ?'), title);
  await enter(main.getByRole('link', { name: 'Prendre RDV' }));
  await tabTo(page, service.panel.getByRole('radio').first());
  await page.keyboard.press('ArrowRight');
  await enter(service.bookButton);
  await enter(service.dialog.getByRole('button', { name: 'Continuer' }));
  await enter(main.getByLabel('Adresse email'), client.email, client.password);
  const { firstName, lastName, phone } = client;
  await enter(service.dialog.getByLabel('Prénom', { exact: true }), firstName, lastName, phone);
  await expect(bookingCards(page)).toContainText([title]);
});
