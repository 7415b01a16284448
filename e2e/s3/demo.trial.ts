import type { AuthSession, Page, Profile } from '@belle-heure/contracts';
import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { tableContents, type Engine } from '@belle-heure/local-database';
import { openStorage } from '@belle-heure/service-kit/maintenance';
import {
  backUp,
  NOTHING_OUTSIDE,
  restore,
  startStack,
  withExistingDatabase,
  type Stack,
} from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expectRebuildToRepair } from '../support/replicas';
import { call } from '../support/stack-api';
import { startSeaweed, type S3Server } from './seaweed';

type Bucket = Record<string, string>;

const scratch = mkdtempSync(join(tmpdir(), 'belle-heure-s3-'));
let s3: S3Server;
let stack: Stack | undefined;

test.beforeAll(async () => {
  s3 = await startSeaweed(join(scratch, 'seaweed'));
});
test.afterEach(() => stack?.stop());
test.afterAll(async () => {
  await s3?.stop();
  rmSync(scratch, { recursive: true, force: true });
});

const open = (bucket: Bucket) => openStorage({ S3_REGION: '', ...bucket });

async function objectsIn(bucket: Bucket): Promise<Record<string, string | undefined>> {
  const storage = await open(bucket);
  const objects: Record<string, string | undefined> = {};
  for (const key of await storage.list()) objects[key] = (await storage.get(key))?.toString('hex');
  return objects;
}

/** The demo's professional, signed in. */
async function asProfessional({ url }: Stack) {
  const body = { email: 'pro@demo.example', password: DEMO_PASSWORD };
  const session = await call<AuthSession>(`${url}/auth/v1/token?grant_type=password`, { body });
  const headers = { authorization: `Bearer ${session.body.access_token}` };
  return async (path: string, init?: RequestInit): Promise<Response> => {
    const reply = await fetch(url + path, { ...init, headers });
    expect(reply.ok, `${path} answered ${reply.status}`).toBe(true);
    return reply;
  };
}

async function replaceAvatar(site: Stack, background: string): Promise<void> {
  const picture = sharp({ create: { width: 300, height: 300, channels: 3, background } });
  const body = new Uint8Array(await picture.png().toBuffer());
  await (
    await asProfessional(site)
  )('/api/identity/me/avatar', { method: 'PUT', body });
}

/** A photo, an avatar and an invoice, as the site serves them. */
async function download(site: Stack): Promise<string[]> {
  const get = await asProfessional(site);
  const firstId = async (path: string) =>
    ((await (await get(path)).json()) as Page<{ id: string }>).items[0]?.id;
  const { avatarId } = (await (await get('/api/identity/me')).json()) as Profile;
  const paths = [
    `/api/catalogue/photos/${await firstId('/api/catalogue/pro/photos')}/480`,
    `/api/identity/avatars/${avatarId}`,
    `/api/billing/pro/invoices/${await firstId('/api/billing/pro/invoices')}/file`,
  ];
  return Promise.all(
    paths.map(async (path) => Buffer.from(await (await get(path)).arrayBuffer()).toString('hex')),
  );
}

for (const engine of ['postgres', 'pglite'] satisfies Engine[]) {
  test(`the demo runs on S3 and ${engine}, and is backed up and restored`, async () => {
    const place = async (name: string) => {
      const bucket = await s3.addBucket(`${engine}-${name}`);
      const env = { ...NOTHING_OUTSIDE, ...bucket, RATE_LIMITS: 'off' };
      return { bucket, env, dataDir: join(scratch, `${engine}-${name}`), database: { engine } };
    };
    const [original, fromLive, fromStopped] = [
      await place('original'),
      await place('live'),
      await place('stopped'),
    ];
    const site = await startStack({ ...original, demo: true, smallDemo: true, build: true });
    stack = site;

    const served = await test.step('photos, avatars and invoices are in the bucket', async () => {
      await replaceAvatar(site, '#b9c');
      await replaceAvatar(site, '#c9b');
      const [objects, files] = [await objectsIn(original.bucket), await download(site)];
      expect(Object.keys(objects).filter((key) => key.startsWith('avatars/'))).toHaveLength(1);
      expect(files.filter((file) => !Object.values(objects).includes(file))).toEqual([]);
      expect(existsSync(join(original.dataDir, 'files'))).toBe(false);
      return files;
    });

    await test.step('its replicas are rebuilt', () => expectRebuildToRepair(site, original));

    await test.step('a backup of the stopped site has every table and object', async () => {
      await backUp(original, `${fromLive.dataDir}.backup`);
      await site.stop();
      await backUp(original, `${fromStopped.dataDir}.backup`);
      await restore(fromStopped, `${fromStopped.dataDir}.backup`);
      const tables = (options: typeof original) =>
        withExistingDatabase(options, ({ url }) => tableContents(url));
      expect(await tables(fromStopped)).toEqual(await tables(original));
      expect(await objectsIn(fromStopped.bucket)).toEqual(await objectsIn(original.bucket));
    });

    await test.step('one of the running site starts, and serves the same files', async () => {
      await restore(fromLive, `${fromLive.dataDir}.backup`);
      stack = await startStack(fromLive);
      expect(await download(stack)).toEqual(served);
    });
  });
}

test('a bucket lists more than a page, and refuses a wrong secret', async () => {
  const bucket = await s3.addBucket('many');
  const storage = await open(bucket);
  const keys = Array.from({ length: 1050 }, (_, index) => `many/${index % 7}/${index}`);
  for (const key of keys) await storage.put(key, Buffer.from(key), 'text/plain');
  expect((await storage.list()).sort()).toEqual(keys.sort());
  expect(await storage.get('many/none')).toBeNull();
  const stranger = await open({ ...bucket, S3_SECRET_ACCESS_KEY: 'wrong' });
  await expect(stranger.get(keys[0]!)).rejects.toThrow('signature');
});
