import { startCluster, startPglite, testEngine } from '@belle-heure/local-database';
import { expect } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { DEMO_CLIENT, EMAIL, mailboxOf, processesOf, START } from './support/launcher';
import { call, canSignIn, PASSWORD, signUp } from './support/stack-api';
import { test } from './support/stack-command';

const ADMIN = 'admin@example.org';

test.describe.configure({ timeout: 300_000 });

test.describe('stopping and starting again', () => {
  test('SIGTERM to npm and Ctrl-C stop everything, and data is kept', async ({ run, dataDir }) => {
    const first = run(START);
    const site = await first.ready();
    expect((await call(`${site}/readyz`)).status).toBe(200);
    const token = await signUp(site, EMAIL);
    expect(processesOf(dataDir).length).toBeGreaterThanOrEqual(8);
    const mail = await (await mailboxOf(first)).mail(EMAIL, /Confirmez/);

    await test.step('meanwhile, its folder is refused to another start', async () => {
      const other = run(START);
      expect(await other.ended).toBe(1);
      expect(other.errors).toMatch(/^The data folder .* is locked by another stack.*\n$/);
      expect((await call(`${site}/readyz`)).status).toBe(200);
    });
    await test.step('and it takes an administrator, once', async () => {
      const create = () =>
        run(`npx belleheure admin create --email ${ADMIN}`, { ADMIN_PASSWORD: PASSWORD });
      expect(await create().ended).toBe(0);
      expect(await canSignIn(site, ADMIN)).toBe(true);
      const again = create();
      expect(await again.ended).toBe(1);
      expect(again.errors).toMatch(/^.*déjà utilisée.*\n$/);
    });
    first.child.kill('SIGTERM');
    expect(await first.ended).toBe(0);
    expect(processesOf(dataDir)).toEqual([]);

    const second = run('npm start', { PORT: new URL(site).port });
    expect(await second.ready()).toBe(site);
    expect(second.output).toContain('The builds are up to date');
    expect(second.output).toContain('Leaving out the demo');
    expect((await call(`${site}/api/booking/bookings`, { token })).status).toBe(200);
    expect(await (await mailboxOf(second)).mail(EMAIL, /Confirmez/)).toEqual(mail);
    await second.signalGroup('SIGINT');
    expect(processesOf(dataDir)).toEqual([]);
    expect(first.errors + second.errors).toBe('');
  });
});

test.describe('refusing to start, in one line', () => {
  test('on a busy port', async ({ run }) => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address() as AddressInfo;
    const launcher = run(START, { PORT: String(port) });
    const code = await launcher.ended.finally(() => squatter.close());
    expect(code).toBe(1);
    expect(launcher.errors).toMatch(new RegExp(`^Port ${port} is already in use.*\n$`));
  });

  test('on too old a Node', async ({ run }, testInfo) => {
    const disguise = testInfo.outputPath('old-node.cjs');
    writeFileSync(
      disguise,
      `Object.defineProperty(process.versions, 'node', { value: '18.20.4' })`,
    );
    const launcher = run('node tools/cli/bin/belleheure.js start', {
      NODE_OPTIONS: `--require ${JSON.stringify(disguise)}`,
    });
    expect(await launcher.ended).toBe(1);
    expect(launcher.errors).toMatch(/^Belle Heure needs Node .*, and this is 18\.20\.4\.\n$/);
  });

  for (const [name, value, explanation] of [
    ['PORT', 'eighty', /^PORT must be a number.*\n$/],
    ['DATA_DIR', 'package.json/data', /^The data folder .* cannot be written to.*\n$/],
    ['DATABASE_URL', 'mysql://127.0.0.1/site', /^DATABASE_URL must look like.*\n$/],
    ['APP_MODE', 'production', /^"start" runs in local mode only.*\n$/],
    ['LOG_LEVEL', 'chatty', /^.*LOG_LEVEL is invalid.*\n$/],
  ] as const) {
    test(`on a wrong ${name}`, async ({ run }) => {
      const launcher = run(START, { [name]: value });
      expect(await launcher.ended).toBe(1);
      expect(launcher.errors).toMatch(explanation);
    });
  }
});

test.describe('the database', () => {
  test('is the one in DATABASE_URL, whose real data is never reset', async ({ run, dataDir }) => {
    const startServer = testEngine() === 'postgres' ? startCluster : startPglite;
    const server = await startServer({ folder: `${dataDir}-external`, password: 'external' });
    try {
      const env = { DATABASE_URL: server.url };
      expect(await run('npx belleheure migrate', env).ended).toBe(0);
      const admin = run(`npx belleheure admin create --email ${EMAIL}`, env);
      admin.child.stdin!.end(`${PASSWORD}\n`);
      expect(await admin.ended).toBe(0);

      const reset = run('npm start -- --reset-demo', env);
      expect(await reset.ended).toBe(1);
      expect(reset.errors).toMatch(/^This database is not a demo.*\n$/);

      const launcher = run('npm start', env);
      const site = await launcher.ready();
      expect(await canSignIn(site, EMAIL)).toBe(true);
      expect(await canSignIn(site, ...DEMO_CLIENT)).toBe(false);
      expect(readFileSync(join(dataDir, 'database'), 'utf8')).toBe('external\n');
      await launcher.signalGroup('SIGINT');

      const forgetful = run(START, { DATABASE_ENGINE: undefined });
      expect(await forgetful.ended).toBe(1);
      expect(forgetful.errors).toContain('was used with DATABASE_URL');
    } finally {
      await server.stop();
    }
  });
});
