import type { Stack } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { startTestStack } from '../support/stack';
import { buildTown, type Town } from './town';

const [AT_ONCE, WAVES] = [1000, 4];

let stack: Stack;
let town: Town;

test.beforeAll(async () => {
  stack = await startTestStack({ env: { RATE_LIMITS: 'on' } });
  town = await buildTown(stack, 1);
});
test.afterAll(() => stack.stop());

async function outcomeOf(url: string): Promise<string> {
  const reply = await fetch(url);
  const body = await reply.text();
  if (reply.ok) return 'served';
  const saysWhen = reply.headers.has('retry-after') && body.includes('réessayer');
  return saysWhen ? String(reply.status) : `${reply.status} ${body}`;
}

test('a flood is served or turned away with 429 and 503, and the site recovers', async () => {
  const query = `serviceIds=${town.shops[1]!.serviceId}&from=2027-03-02&to=2027-04-30`;
  const path = `/api/booking/availability?${query}`;
  const counts: Record<string, number> = {};
  for (let wave = 0; wave < WAVES; wave += 1) {
    const flood = Array.from({ length: AT_ONCE }, () => outcomeOf(stack.url + path));
    for (const outcome of await Promise.all(flood)) counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  console.log(`• ${JSON.stringify(counts)}`);
  expect(Object.keys(counts).sort()).toEqual(['429', '503', 'served']);

  expect(await outcomeOf(stack.urls.booking + path)).toBe('served');
  // The address's allowance comes back within the minute.
  await expect.poll(() => outcomeOf(stack.url + path), { timeout: 90_000 }).toBe('served');
});
