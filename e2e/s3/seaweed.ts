import {
  CreateBucketCommand,
  DeleteObjectCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { freePort, stopChild } from '@belle-heure/local-database';
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface S3Server {
  /** Creates a bucket, and resolves to the settings that name it. */
  addBucket(name: string): Promise<Record<string, string>>;
  stop(): Promise<void>;
}

const PORT_FLAGS = ['master', 'volume', 'filer'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** A real S3 server, which checks signatures. It listens on loopback, with its telemetry off. */
export async function startSeaweed(folder: string): Promise<S3Server> {
  const credentials = { accessKeyId: 'trial', secretAccessKey: randomBytes(20).toString('hex') };
  const keys = { accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey };
  const actions = ['Admin', 'Read', 'Write', 'List'];
  const config = join(folder, 's3.json');
  mkdirSync(folder);
  writeFileSync(
    config,
    JSON.stringify({ identities: [{ name: 'trial', credentials: [keys], actions }] }),
  );

  const port = await freePort();
  const flags: Record<string, string | number | boolean> = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'volume.max': 100,
    'volume.preStopSeconds': 0,
    s3: true,
    's3.config': config,
    's3.port': port,
    's3.port.iceberg': 0,
  };
  for (const flag of [...PORT_FLAGS, 's3.port.grpc']) flags[flag] = await freePort();
  const log = openSync(join(folder, 'weed.log'), 'a');
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const server = spawn(process.env.WEED_PATH || 'weed', ['server', ...args], {
    cwd: folder,
    stdio: ['ignore', log, log],
  });
  await once(server, 'spawn').catch(() => {
    throw new Error('SeaweedFS was not found: put `weed` on PATH, or set WEED_PATH.');
  });

  const [endpoint, region] = [`http://127.0.0.1:${port}`, 'eu-west-3'];
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    forcePathStyle: true,
    defaultsMode: 'standard',
  });
  return {
    async addBucket(name) {
      const create = () => client.send(new CreateBucketCommand({ Bucket: name }));
      await expect(create).toPass({ timeout: 60_000, intervals: [500] });
      // It answers before it has anywhere to store.
      const probe = { Bucket: name, Key: 'probe' };
      const write = () => client.send(new PutObjectCommand({ ...probe, Body: 'probe' }));
      await expect(write).toPass({ timeout: 60_000 });
      await client.send(new DeleteObjectCommand(probe));
      return {
        S3_BUCKET: name,
        S3_ENDPOINT: endpoint,
        S3_REGION: region,
        S3_ACCESS_KEY_ID: credentials.accessKeyId,
        S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      };
    },
    stop: () => stopChild(server, 'SIGKILL'),
  };
}
