import type { Stack } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { STACK_START, startTestStack } from './support/stack';
import { call, canSignIn, signUp } from './support/stack-api';

let stack: Stack;
test.beforeAll(async () => {
  stack = await startTestStack();
});
test.afterAll(() => stack.stop());

const readiness = async (): Promise<number> => (await call(`${stack.url}/readyz`)).status;

async function dayOfSignUp(email: string): Promise<string> {
  const token = await signUp(stack.url, email);
  const { body } = await call<{ createdAt: string }>(`${stack.url}/api/identity/me`, { token });
  return body.createdAt.slice(0, 10);
}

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
