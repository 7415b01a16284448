import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBucketServer } from '../../test/bucket-server';
import { openStorage } from './open-storage';

const folder = mkdtempSync(join(tmpdir(), 'belle-heure-storage-'));
let bucket;

const inFolder = () => ({ FILES_DIR: folder });
const inBucket = () => ({
  S3_BUCKET: 'files',
  S3_ENDPOINT: bucket.url,
  S3_REGION: 'fr-par',
  S3_ACCESS_KEY_ID: 'test-key',
  S3_SECRET_ACCESS_KEY: 'test-secret',
});

beforeAll(async () => {
  bucket = await startBucketServer('files', 'test-key');
});
afterAll(() => {
  bucket.stop();
  rmSync(folder, { recursive: true });
});

it.each([
  ['a folder', inFolder],
  ['a bucket', inBucket],
])('%s keeps, replaces and deletes a file', async (_, settings) => {
  const storage = await openStorage(settings());
  const bytes = Buffer.from([0, 255, 13, 10, 128]);
  expect(await storage.get('a/b.webp')).toBeNull();
  await storage.put('a/b.webp', Buffer.from('first'), 'image/webp');
  await storage.put('a/b.webp', bytes, 'image/webp');
  expect(await storage.get('a/b.webp')).toEqual(bytes);
  await storage.delete('a/b.webp');
  await storage.delete('a/b.webp');
  expect(await storage.get('a/b.webp')).toBeNull();
});

it.each([
  ['a folder', inFolder],
  ['a bucket', inBucket],
])('%s lists every file', async (_, settings) => {
  const storage = await openStorage(settings());
  const keys = ['list/a', 'list/b/c.pdf', 'list/b/d/e.webp', 'list/f', 'list/g'];
  for (const key of keys) await storage.put(key, Buffer.from(key), 'text/plain');
  expect((await storage.list()).filter((key) => key.startsWith('list/')).sort()).toEqual(keys);
});

describe('a folder', () => {
  it('keeps one whole file, and no draft, when several writes race', async () => {
    const storage = await openStorage(inFolder());
    const versions = [1, 2, 3, 4].map((byte) => Buffer.alloc(2_000_000, byte));
    await Promise.all(versions.map((content) => storage.put('race/file', content, 'text/plain')));
    const kept = await storage.get('race/file');
    expect(versions.filter((content) => content.equals(kept))).toHaveLength(1);
    expect(readdirSync(join(folder, 'race'))).toEqual(['file']);
  });

  it('refuses a key that leads out of it', async () => {
    const storage = await openStorage({ FILES_DIR: join(folder, 'inner') });
    await expect(storage.get('../outer')).rejects.toThrow('leads out');
  });
});

describe('a bucket', () => {
  it('wins over a folder, and records the media type', async () => {
    const storage = await openStorage({ ...inFolder(), ...inBucket() });
    await storage.put('typed', Buffer.from('x'), 'image/webp');
    expect(bucket.objects.get('typed').type).toBe('image/webp');
  });

  it('does not pass a wrong name or key off as a missing file', async () => {
    const misnamed = await openStorage({ ...inBucket(), S3_BUCKET: 'other' });
    await expect(misnamed.get('a')).rejects.toThrow('NoSuchBucket');
    const stranger = await openStorage({ ...inBucket(), S3_ACCESS_KEY_ID: 'other' });
    await expect(stranger.get('a')).rejects.toThrow('InvalidAccessKeyId');
  });
});

it('names the setting that is missing', async () => {
  await expect(openStorage({})).rejects.toThrow('FILES_DIR or S3_BUCKET');
  await expect(openStorage({ ...inBucket(), S3_SECRET_ACCESS_KEY: undefined })).rejects.toThrow(
    'S3_SECRET_ACCESS_KEY',
  );
});
