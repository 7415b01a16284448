import { routesByService, type AuthSession } from '@belle-heure/contracts';
import { testEngine, withConnection } from '@belle-heure/local-database';
import type { Stack } from '@belle-heure/stack';
import { payCheckout } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { Mailbox } from './support/mailbox';
import { newPerson } from './support/people';
import { ProSignUpScreen } from './support/screens/pro-sign-up-screen';
import { ServiceScreen } from './support/screens/service-screen';
import { SiteApi } from './support/site-api';
import { startTestStack } from './support/stack';
import { test } from './support/visit';

let stack: Stack;
let api: SiteApi;

test.beforeAll(async () => {
  stack = await startTestStack();
  api = new SiteApi(stack.url);
});

test.afterAll(() => stack.stop());

async function sql(query: string, values: unknown[]): Promise<unknown[]> {
  return (await withConnection(stack.databaseUrl, (db) => db.query(query, values))).rows;
}

/** Keeps a service from receiving its events, until the returned function is called. */
async function holdBack(service: string): Promise<() => Promise<unknown>> {
  const pause = (since: Date | null) =>
    sql('UPDATE pgboss.queue SET paused_on = $2 WHERE name = $1', [`inbox-${service}`, since]);
  await pause(stack.now());
  return () => pause(null);
}

test('50 simultaneous requests for one slot, on two booking processes, store one booking', async () => {
  test.skip(testEngine() === 'pglite', 'PGlite runs one transaction at a time.');
  const salon = await api.createSalon();
  const serviceId = await api.publishService(salon);
  const clients = await Promise.all(Array.from({ length: 50 }, () => api.createClient()));
  const replica = await stack.startReplica('booking');
  const processes = [new SiteApi(stack.urls.booking), new SiteApi(replica.url)];

  const outcomes = await Promise.allSettled(
    clients.map((client, i) => processes[i % 2]!.book(client, serviceId, '2027-03-09T09:00:00Z')),
  );

  const refusals = outcomes.flatMap((it) => (it.status === 'rejected' ? String(it.reason) : []));
  expect(refusals).toEqual(Array(49).fill(expect.stringMatching(/409.*slot_unavailable/)));
  const stored = await sql('SELECT id FROM booking.booking WHERE provider_id = $1', [salon.id]);
  expect(stored).toHaveLength(1);
  await replica.process.stop();
});

test('a new professional gets on while catalogue and booking have not heard of them', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(404, 409);
  const [releaseCatalogue, releaseBooking] = [
    await holdBack('catalogue'),
    await holdBack('booking'),
  ];

  await page.goto(`${stack.url}/ajouter-etablissement`);
  await page.getByRole('link', { name: 'Créer mon compte professionnel' }).click();
  await new ProSignUpScreen(page).signUp(newPerson(), 'Atelier Patience');
  await page.locator('main a[href="/create-service"]').first().click();
  await page.getByLabel('Titre').fill('Coupe patiente');
  await page.getByRole('textbox', { name: 'Description' }).fill('Shampoing et coupe.');
  await page.getByRole('textbox', { name: 'Prix' }).fill('30');
  await page.getByRole('button', { name: 'Créer le service' }).click();
  await expect(page.getByRole('heading', { name: 'Coupe patiente' })).toBeVisible();

  await releaseCatalogue();
  await expect(page.getByRole('main').getByText('Atelier Patience')).toBeVisible();
  await page.locator('main a[href^="/services/"]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coupe patiente');
  const slot = new ServiceScreen(page).slot('15 h 00');
  await expect(slot).toHaveCount(0);

  await releaseBooking();
  await expect(slot).toBeVisible();
});

test('a new client books while booking has not heard of them', async () => {
  const serviceId = await api.publishService(await api.createSalon());
  const release = await holdBack('booking');
  const client = await api.createClient();
  const request = { serviceIds: [serviceId], startsAt: '2027-03-09T09:00:00Z' };
  expect(await api.call('POST /api/booking/bookings', request, client)).toMatchObject({
    status: 'pending',
  });
  await release();
});

test('the OpenAPI document has every route, under its full public path', async () => {
  const { paths } = await api.call<{ paths: Record<string, object> }>('GET /api/openapi.json');
  const described = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const declared = Object.values(routesByService)
    .flatMap((routes) => Object.values(routes))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  expect(described.sort()).toEqual(
    [
      ...declared,
      'GET /healthz',
      'GET /readyz',
      'GET /api/openapi.json',
      'GET /api/map-tiles',
      'GET /api/env-check',
    ].sort(),
  );
});

// Last, since it moves the clock.
test('a salon that stops paying is hidden after its grace, keeps its desk, and comes back', async () => {
  const mailbox = new Mailbox(stack);
  const salon = await api.signUpSalon();
  await api.subscribe(salon, 'fails-at-renewal');
  const serviceId = await api.publishService(salon);
  const visit = { serviceIds: [serviceId], startsAt: '2027-04-20T09:00:00Z' };
  const publicPage = async () => (await fetch(`${stack.url}/services/${serviceId}`)).status;
  const untilTold = async (subject: RegExp) => {
    await mailbox.mail(salon.email, subject);
    await stack.settle();
  };

  stack.setClock(new Date('2027-04-02T09:00:00Z'));
  await untilTold(/paiement de votre abonnement a échoué/);
  expect(await publicPage()).toBe(200);

  stack.setClock(new Date('2027-04-16T09:00:00Z'));
  await untilTold(/n’est plus en ligne/);
  expect(await publicPage()).toBe(404);
  const client = await api.createClient();
  await expect(api.book(client, serviceId, visit.startsAt)).rejects.toThrow('404');
  const signIn = 'POST /auth/v1/token?grant_type=password';
  const { email, password } = salon;
  const { access_token: token, user } = await api.call<AuthSession>(signIn, { email, password });
  const owner = { ...salon, token };
  const atTheDesk = { staffId: user.app_metadata.staff_id, newClient: { firstName: 'Odile' } };
  await api.call('POST /api/booking/pro/bookings', { ...visit, ...atTheDesk }, owner);

  const newCard = 'POST /api/billing/pro/subscription/card';
  await payCheckout((await api.call<{ url: string }>(newCard, undefined, owner)).url);
  await untilTold(/de nouveau à jour/);
  expect(await publicPage()).toBe(200);
  await api.book(client, serviceId, '2027-04-20T12:00:00Z');
});
