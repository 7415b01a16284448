import { withConnection } from '@belle-heure/local-database';
import type { Stack } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { newPerson, uniqueWord } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { bookingCards, ServiceScreen } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { startTestStack } from './support/stack';
import { test } from './support/visit';

let stack: Stack;
let api: SiteApi;

test.beforeAll(async () => {
  stack = await startTestStack({ database: { engine: 'pglite' } });
  api = new SiteApi(stack.url);
  const { rows } = await withConnection(stack.databaseUrl, (db) => db.query('SELECT version()'));
  expect(rows[0].version).toMatch(/pglite|wasm/i);
});

test.afterAll(() => stack.stop());

async function publish(title: string): Promise<string> {
  const salon = await api.createSalon();
  await stack.settle();
  return api.publishService(salon, { title });
}

test.describe('on PGlite', () => {
  test('a visitor finds a service, signs up and books it', async ({ page }) => {
    await publish('Coupe dégradée');
    const client = newPerson();
    const service = new ServiceScreen(page);

    await page.goto(`${stack.url}/services?search=degrade&location=Lyon`);
    const card = page.getByRole('listitem').filter({ hasText: 'Coupe dégradée' });
    await card.getByRole('link', { name: 'Prendre RDV' }).click();
    await service.pick('mardi 9 mars', '10 h 00');
    await service.dialog.getByRole('button', { name: 'Continuer' }).click();
    await page.getByRole('link', { name: 'Créer un compte' }).click();
    await new AuthScreen(page).signUpAsClient(client);
    await service.fillContact(client);
    await service.confirm();

    await expect(page).toHaveURL(`${stack.url}/bookings`);
    for (const text of ['Coupe dégradée', 'En attente', 'mardi 9 mars 2027, 10 h 00']) {
      await expect(bookingCards(page)).toContainText(text);
    }
  });

  test('one slot goes to one of several clients who ask together', async () => {
    const serviceId = await publish(uniqueWord());
    const clients = await Promise.all(Array.from({ length: 5 }, () => api.createClient()));
    const outcomes = await Promise.allSettled(
      clients.map((client) => api.book(client, serviceId, '2027-03-09T09:00:00Z')),
    );
    const refusals = outcomes.flatMap((it) => (it.status === 'rejected' ? String(it.reason) : []));
    expect(refusals).toEqual(Array(4).fill(expect.stringContaining('slot_unavailable')));
  });
});
