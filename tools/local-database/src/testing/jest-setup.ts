import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../cluster/cluster';
import { testEngine } from './test-database';

/** Jest loads the set-up and the teardown apart; only the global object is common to both. */
export const run = globalThis as { stopTestCluster?: () => Promise<void> };

/** Starts the throw-away cluster in which each test file makes its own database. */
export default async function setUp(): Promise<void> {
  process.env.DATABASE_ENGINE = testEngine();
  if (process.env.DATABASE_ENGINE === 'pglite') {
    console.warn('\nTests run on PGlite, one transaction at a time: races are not exercised.');
    return;
  }
  const parent = mkdtempSync(join(tmpdir(), 'belle-heure-jest-'));
  const cluster = await startCluster({
    folder: join(parent, 'postgres'),
    logFile: join(parent, 'postgres.log'),
    password: randomBytes(16).toString('hex'),
    durable: false,
  });
  process.env.TEST_CLUSTER_URL = cluster.url;
  run.stopTestCluster = async () => {
    await cluster.stop();
    rmSync(parent, { recursive: true, force: true });
  };
}
