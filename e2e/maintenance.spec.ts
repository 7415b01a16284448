import { freePort, tableContents, withConnection } from '@belle-heure/local-database';
import { PARTS, withExistingDatabase, type Stack } from '@belle-heure/stack';
import { payCheckout } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { addFullHistory, type History } from './support/full-history';
import { expectRebuildToRepair } from './support/replicas';
import { SiteApi, type Salon } from './support/site-api';
import { startTestStack } from './support/stack';
import { test } from './support/stack-command';

let stack: Stack;
let history: History;
let DATA_DIR: string;

const sql = (text: string) => withConnection(stack.databaseUrl, (client) => client.query(text));

/** Below the ports that are picked freely. */
async function freeRun(length: number): Promise<number> {
  for (let first = 14_000; ; first += length) {
    const wanted = Array.from({ length }, (_, offset) => first + offset);
    const given = await Promise.all(wanted.map((port) => freePort(port)));
    if (given.join() === wanted.join()) return first;
  }
}

async function feature(api: SiteApi, salon: Salon): Promise<void> {
  const checkout = 'POST /api/billing/pro/placements/checkout';
  await payCheckout((await api.call<{ url: string }>(checkout, { scope: 'city' }, salon)).url);
  await api.call('POST /api/billing/pro/checkouts/confirm', undefined, salon);
}

/** A featured salon that has a booking, and then closes. */
async function addClosedSalon(api: SiteApi): Promise<void> {
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  await api.book(client, await api.publishService(salon), '2027-03-03T09:00:00Z');
  await stack.settle();
  await feature(api, salon);
  await stack.settle();
  await api.call('POST /api/identity/me/deletion', { currentPassword: salon.password }, salon);
  await stack.settle();
  // Erasing again, as the services do for a month, would hide what a rebuild brought back.
  for (const service of ['catalogue', 'booking', 'billing', 'messaging']) {
    await sql(`UPDATE ${service}.erased_account SET next_pass_at = NULL`);
  }
  const lapsed = `SELECT FROM catalogue.standing_replica WHERE state ->> 'standing' = 'lapsed'`;
  await expect.poll(async () => (await sql(lapsed)).rowCount, { timeout: 30_000 }).toBe(1);
}

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  test.setTimeout(180_000);
  const METRICS_PORT = String(await freeRun(Object.keys(PARTS).length));
  stack = await startTestStack({ env: { METRICS_PORT } });
  DATA_DIR = dirname(stack.logsFolder);
  const api = new SiteApi(stack.url);
  [history] = await Promise.all([addFullHistory(stack), addClosedSalon(api)]);
  await feature(api, history.salon);
  await api.call('POST /api/booking/pro/staff', { name: 'Maëlle' }, history.salon);
});
test.afterAll(() => stack.stop());

test('every part has its metrics, and the site shows none of them', async () => {
  for (const [name, port] of Object.entries(stack.metricsPorts!)) {
    const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    expect(metrics, name).toContain('belleheure_http_requests_total{');
    expect(metrics, name).not.toContain(history.salon.id);
  }
  for (const path of ['/metrics', '/api/booking/metrics']) {
    expect(await (await fetch(stack.url + path)).text()).not.toContain('belleheure_http');
  }
});

test('a rebuild repairs every replica, sends nothing, and brings nothing erased back', async () => {
  await expectRebuildToRepair(stack, { dataDir: DATA_DIR });
});

test('a dead letter is listed and replayed from the command line', async ({ run }) => {
  await sql(`UPDATE pgboss.queue SET retry_limit = 0 WHERE name = 'inbox-booking';
    ALTER TABLE booking.account_replica ADD CONSTRAINT broken CHECK (false) NOT VALID`);
  const api = new SiteApi(stack.url);
  await api.call('PATCH /api/identity/me', { firstName: 'Aziliz' }, history.client);
  await stack.settle();
  await sql('ALTER TABLE booking.account_replica DROP CONSTRAINT broken');

  const list = run('node tools/cli/bin/belleheure.js events list', { DATA_DIR });
  expect(await list.ended).toBe(0);
  expect(list.output).toMatch(/booking +identity\.account\.changed/);
  expect(list.output).not.toContain('Aziliz');
  const replay = run('node tools/cli/bin/belleheure.js events replay --all', { DATA_DIR });
  expect([await replay.ended, replay.output]).toEqual([0, '1 event is back in its inbox.\n']);
  await stack.settle();
  const copies = await sql(`SELECT FROM booking.account_replica WHERE state::text LIKE '%Aziliz%'`);
  expect(copies.rowCount).toBe(1);
});

test('a restored backup has every table and file of the site', async ({ run, dataDir }) => {
  // Sweeps would change the tables between the backup and the comparison.
  await Promise.all(Object.values(stack.processes).map((part) => part.stop()));
  await stack.standIns?.process.stop();
  const backup = join(dirname(dataDir), 'backup');
  const backingUp = run(`node tools/cli/bin/belleheure.js backup ${backup}`, { DATA_DIR });
  expect([await backingUp.ended, backingUp.errors]).toEqual([0, '']);
  const restoring = run(`node tools/cli/bin/belleheure.js restore ${backup}`);
  expect([await restoring.ended, restoring.errors]).toEqual([0, '']);

  const restored = await withExistingDatabase({ dataDir }, ({ url }) => tableContents(url));
  expect(restored).toEqual(await tableContents(stack.databaseUrl));
  expect(restoring.output).toContain('The database and 2 files are restored.');
  for (const folder of ['files', 'stripe']) {
    execFileSync('diff', ['-r', join(DATA_DIR, folder), join(dataDir, folder)]);
  }
});
