import { randomBytes } from 'node:crypto';
import { findPostgresPrograms } from '../cluster/programs';
import type { Engine } from '../local-database';
import { startPglite } from '../pglite/pglite';
import { withConnection } from '../with-connection';

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

/** The engine that tests run on: DATABASE_ENGINE, or else PostgreSQL where it is installed. */
export function testEngine(): Engine {
  const chosen = process.env.DATABASE_ENGINE;
  if (chosen === 'postgres' || chosen === 'pglite') return chosen;
  if (chosen) throw new Error(`DATABASE_ENGINE must be postgres or pglite, not "${chosen}".`);
  return findPostgresPrograms() ? 'postgres' : 'pglite';
}

/** An empty database for one test file. */
export async function createTestDatabase(): Promise<TestDatabase> {
  if (testEngine() === 'pglite') {
    const server = await startPglite({ password: randomBytes(16).toString('hex') });
    return { url: server.url, drop: () => server.stop() };
  }
  const clusterUrl = process.env.TEST_CLUSTER_URL;
  if (!clusterUrl) throw new Error("No test cluster is running: Jest's global set-up starts it.");
  const run = async (sql: string): Promise<void> => {
    await withConnection(clusterUrl, (client) => client.query(sql));
  };
  const name = `test_${randomBytes(8).toString('hex')}`;
  await run(`CREATE DATABASE ${name}`);
  return {
    url: new URL(`/${name}`, clusterUrl).href,
    drop: () => run(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`),
  };
}
