import { routesByService } from '@belle-heure/contracts';
import { testEngine } from '@belle-heure/local-database';
import { allFinished, PARTS } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { newPerson } from '../support/people';
import { AuthScreen } from '../support/screens/auth-screen';
import { test } from '../support/visit';
import { freeSlots } from './harness/free-slots';
import { HAPROXY } from './harness/load-balancer';
import { operatorSettings, ProductionSite } from './harness/production-site';
import { underTraffic } from './harness/traffic';

const SERVICES = Object.keys(routesByService);
const isBalanced = Boolean(HAPROXY || process.env.CI);

let site: ProductionSite;

test.skip(testEngine() === 'pglite', 'Roles need a real PostgreSQL.');

test.beforeAll(async () => {
  site = new ProductionSite({ ...(await operatorSettings()), DRAIN_SECONDS: '3' });
  await site.up(isBalanced ? 2 : 1);
});

test.afterAll(() => site.down(test.info().outputDir));

test('every part runs in production mode from its own folder, and passes its health check', async () => {
  const { deployment } = site;
  expect(deployment.servers.map(({ name }) => name).sort()).toEqual(Object.keys(PARTS).sort());
  for (const { name, environment } of deployment.servers) {
    expect(environment.APP_MODE).toBe('production');
    await deployment.of(name).checkHealth();
  }

  const pathIn = (name: string, path: string) => join(deployment.of(name).image.root, path);
  const holders = (path: string) => Object.keys(PARTS).filter((it) => existsSync(pathIn(it, path)));
  expect(holders('node_modules/@node-rs/argon2')).toEqual(['identity']);
  expect(holders('node_modules/sharp')).toEqual(['identity', 'catalogue']);
  expect(holders('dist/mf-admin')).toEqual(['shell']);
  expect(readdirSync(pathIn('gateway', '.'))).toEqual(['dist']);
  // This site keeps its files in a folder, so nothing else loads the S3 client.
  execFileSync(process.execPath, ['-e', "new (require('@aws-sdk/client-s3').S3Client)({})"], {
    cwd: deployment.of('catalogue').image.workdir,
    env: {},
    stdio: 'pipe',
  });
});

test('a service’s role reads its own schema and the queues, and nothing else', async () => {
  for (const role of SERVICES) {
    for (const schema of SERVICES) {
      const read = site.query(role, `SELECT FROM ${schema}.migration`);
      if (schema === role) expect(await read).not.toHaveLength(0);
      else await expect(read).rejects.toThrow(`permission denied for schema ${schema}`);
    }
    expect(await site.query(role, 'SELECT FROM pgboss.queue')).not.toHaveLength(0);
  }
  for (const sql of [
    'SET ROLE belleheure_identity',
    'CREATE SCHEMA mine',
    'CREATE TABLE public.mine ()',
    'ALTER TABLE pgboss.job ADD mine text',
    'DELETE FROM pgboss.bam',
  ]) {
    await expect(site.query('booking', sql)).rejects.toThrow(/permission denied|must be owner/);
  }
});

test('a service’s commands run with its role', async () => {
  await site.deployment.of('booking').run(['events-rebuild']);
  const releases = site.deployment.of('releases');
  await releases.run(['token-create'], { REMOTE_NAME: 'mf-messaging' });
  expect(await site.query('releases', 'SELECT FROM releases.token')).toHaveLength(1);
});

test('a salon uploads a photo, and a client books it and is sent a mail', async () => {
  const { salon, serviceId } = await site.openSalon();
  const create = { width: 640, height: 480, channels: 3, background: '#7a2e4d' } as const;
  const upload = await fetch(`${site.url}/api/catalogue/pro/photos`, {
    method: 'POST',
    headers: { authorization: `Bearer ${salon.token}`, 'content-type': 'image/jpeg' },
    body: new Uint8Array(await sharp({ create }).jpeg().toBuffer()),
  });
  expect(upload.status).toBe(201);
  const photo = await fetch(`${site.url}/api/catalogue/photos/${(await upload.json()).id}/480`);
  const served = await sharp(await photo.arrayBuffer()).metadata();
  expect(served).toMatchObject({ format: 'webp', width: 480 });

  const page = await (await fetch(`${site.url}/services/${serviceId}`)).text();
  expect(page, 'rendered by the server').toContain('Shampoing, coupe et coiffage.');

  const client = await site.api.createClient();
  const [slot] = await freeSlots(site.api, serviceId);
  await site.api.book(client, serviceId, slot!);
  expect(await freeSlots(site.api, serviceId)).not.toContain(slot);
  await expect.poll(() => site.recipients, { timeout: 30_000 }).toContain(client.email);
});

test('an admin made by admin-create must enrol a second factor to reach the console', async ({
  page,
}) => {
  const admin = newPerson();
  const settings = { ADMIN_EMAIL: admin.email, ADMIN_PASSWORD: admin.password };
  await site.deployment.of('identity').run(['admin-create'], settings);
  const auth = new AuthScreen(page);
  const demand = page.getByText('Un compte d’administration doit être protégé');

  await page.goto(`${site.url}/admin`);
  await auth.signIn(admin);
  await expect(demand).toBeVisible();
  await page.goto(`${site.url}/admin`);
  await expect(demand).toBeVisible();

  await auth.main.getByRole('button', { name: 'Continuer' }).click();
  const secret = (await auth.main.locator('code').innerText()).replaceAll(' ', '');
  await page.getByLabel('Code à 6 chiffres').fill(new TOTP({ secret }).generate());
  await page.getByRole('button', { name: 'Vérifier' }).click();
  await expect(page).toHaveURL(`${site.url}/securite`);

  const list = page.waitForResponse(/\/api\/identity\/admin\//);
  await page.goto(`${site.url}/admin`);
  await expect(page).toHaveURL(`${site.url}/admin/clients`);
  expect((await list).status()).toBe(200);
});

// The short form of rolling-restart.check.ts.
test('no booking fails while one replica of every part restarts', async () => {
  test.skip(!isBalanced, 'haproxy is not installed.');
  const { deployment } = site;
  await underTraffic(site, () =>
    allFinished(deployment.servers.map((server) => deployment.restart(server, 0))),
  );
});
