import { startCluster, withConnection, type LocalDatabase } from '@belle-heure/local-database';
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Settings } from './container';

/** Does what the official image does with its settings: a superuser, and a database of that name. */
export async function startPostgres(
  folder: string,
  { POSTGRES_USER: user, POSTGRES_PASSWORD: password }: Settings,
): Promise<LocalDatabase> {
  const server = await startCluster({
    folder: join(folder, 'postgres'),
    logFile: join(folder, 'logs/postgres.log'),
    password: randomBytes(16).toString('hex'),
    durable: false,
  });
  await withConnection(server.url, async (db) => {
    await db.query(`CREATE ROLE ${user} SUPERUSER LOGIN PASSWORD '${password}'`);
    await db.query(`CREATE DATABASE ${user} OWNER ${user}`);
  });
  return server;
}
