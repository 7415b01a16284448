import { withConnection } from '@belle-heure/local-database';
import type { Stack } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { Mailbox } from './support/mailbox';
import { SiteApi } from './support/site-api';
import { STACK_START, startTestStack } from './support/stack';
import { call, canSignIn, signUp } from './support/stack-api';

let stack: Stack;
test.beforeAll(async () => {
  stack = await startTestStack({ demo: true });
});
test.afterAll(() => stack.stop());

const readiness = async (): Promise<number> => (await call(`${stack.url}/readyz`)).status;

async function dayOfSignUp(email: string): Promise<string> {
  const token = await signUp(stack.url, email);
  const { body } = await call<{ createdAt: string }>(`${stack.url}/api/identity/me`, { token });
  return body.createdAt.slice(0, 10);
}

async function count(rows: string, ...values: unknown[]): Promise<number> {
  const query = `SELECT count(*) FROM ${rows}`;
  const result = await withConnection(stack.databaseUrl, (db) => db.query(query, values));
  return Number(result.rows[0].count);
}

async function bookableService(api: SiteApi): Promise<{ owner: string; serviceId: string }> {
  const salon = await api.createSalon();
  const serviceId = await api.publishService(salon);
  await api.setAgenda(salon, { policy: { instantConfirmation: true } });
  return { owner: salon.email, serviceId };
}

// First, while the clock and the mailbox are as the demo's load left them.
test.describe('what a stack sends', () => {
  test.afterEach(() => stack.setClock(STACK_START));

  test('is nothing for the demo, once loaded or as the days pass', async () => {
    const mailbox = new Mailbox(stack);
    expect(await count('messaging.notification')).toBe(0);
    expect(await mailbox.messages()).toEqual([]);
    const demoBookings = `booking.booking WHERE status = $1 AND starts_at BETWEEN $2 AND $3`;
    for (const status of ['pending', 'confirmed']) {
      expect(await count(demoBookings, status, '2027-03-03', '2027-03-05')).toBeGreaterThan(0);
    }

    // A real client's reminders show that each day's due work has been done.
    const api = new SiteApi(stack.url);
    const { owner, serviceId } = await bookableService(api);
    const client = { ...(await api.createClient()), phone: '+262639980001' };
    const days = [3, 4, 5];
    for (const day of days) await api.book(client, serviceId, `2027-03-0${day}T15:00:00Z`);
    for (const day of days) {
      stack.setClock(new Date(`2027-03-0${day - 1}T16:00:00Z`));
      await mailbox.mail(client.email, new RegExp(`^Rappel.* ${day}\\smars`));
      await mailbox.sms(client.phone, new RegExp(`\\b${day}\\smars`));
    }
    const overdue = `booking.booking WHERE status = 'pending' AND expires_at <= $1`;
    await expect.poll(() => count(overdue, stack.now()), { timeout: 30_000 }).toBe(0);
    await stack.settle();
    await expect.poll(() => count(`messaging.notification WHERE status = 'waiting'`)).toBe(0);

    const recipients = new Set((await mailbox.messages()).flatMap(({ to }) => to));
    expect(recipients).toEqual(new Set([owner, client.email, client.phone]));
  });

  test('waits while the mail server is down, and leaves once when it is back', async () => {
    const mailbox = new Mailbox(stack);
    const api = new SiteApi(stack.url);
    const { serviceId } = await bookableService(api);
    const client = await api.createClient();
    await mailbox.mail(client.email, /^Confirmez votre adresse/);
    const notices = `messaging.notification WHERE cause = $1 AND status = 'waiting'`;

    await stack.standIns!.process.stop();
    const id = await api.book(client, serviceId, '2027-03-09T09:00:00Z');
    await expect.poll(() => count(`${notices} AND reason LIKE 'SMTP%'`, id)).toBeGreaterThan(0);
    expect(await readiness()).toBe(200);
    await stack.standIns!.process.start();

    await expect.poll(() => count(notices, id), { timeout: 30_000 }).toBe(0);
    expect(await mailbox.subjects(client.email)).toEqual([
      expect.stringMatching(/^Confirmez votre adresse/),
      expect.stringMatching(/^Rendez-vous confirmé/),
    ]);
  });
});

test.describe('a stack under a test’s control', () => {
  test('keeps the business time that it is given', async () => {
    expect(await dayOfSignUp('march@example.org')).toBe('2027-03-01');
    stack.setClock(new Date('2031-07-14T10:00:00Z'));
    expect(await dayOfSignUp('july@example.org')).toBe('2031-07-14');
    stack.setClock(STACK_START);
  });

  test('is unready while a part is down, and ready when it is back', async () => {
    await stack.processes.catalogue.kill();
    expect(await readiness()).toBe(503);
    await stack.processes.catalogue.start();
    await expect.poll(readiness).toBe(200);
  });

  test('asks crawlers to come back for a page whose data cannot be read', async ({ request }) => {
    await stack.processes.catalogue.kill();
    const outage = await request.get(`${stack.url}/blog`);
    expect([outage.status(), outage.headers()['retry-after']]).toEqual([503, '30']);
    await stack.processes.catalogue.start();
    await expect.poll(async () => (await request.get(`${stack.url}/blog`)).status()).toBe(200);
  });

  test('outlives a restart of its database', async () => {
    await signUp(stack.url, 'before@example.org');
    await stack.database.server!.stop();
    expect(await readiness()).toBe(503);
    await stack.database.server!.start();
    await expect.poll(readiness).toBe(200);
    expect(await canSignIn(stack.url, 'before@example.org')).toBe(true);
  });

  test('runs a replica on the same data', async () => {
    const replica = await stack.startReplica('identity');
    const token = await signUp(replica.url, 'replica@example.org');
    await replica.process.stop();
    expect((await call(`${stack.url}/api/booking/bookings`, { token })).status).toBe(200);
  });
});
