import { StartupError, type Environment } from '@belle-heure/service-kit/process';
import { Client, DatabaseError } from 'pg';
import { installQueues, shareQueues } from './queues';
import { giveSchema, prepareRole } from './roles';
import { readSetupSettings, type SetupSettings } from './settings';

/** Those that the migrations name, which a service's role has no right to create. */
const EXTENSIONS = ['btree_gist', 'pg_trgm'];

async function prepareServices(db: Client, { services }: SetupSettings): Promise<string[]> {
  await db.query('BEGIN');
  await db.query(`SELECT pg_advisory_xact_lock(hashtext('belle-heure migrations'))`);
  // Up to PostgreSQL 14, any role could put a function there for the others to run.
  await db.query('REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  for (const name of EXTENSIONS) {
    await db.query(`CREATE EXTENSION IF NOT EXISTS ${name} SCHEMA public`);
  }
  const roles: string[] = [];
  for (const { name, password } of services) {
    const role = await prepareRole(db, name, password);
    await giveSchema(db, name, role);
    await shareQueues(db, role);
    roles.push(role);
  }
  await db.query('COMMIT');
  return roles;
}

/**
 * What comes before the migrations, and needs more rights than a service has: the extensions, the
 * queues' tables, and each service's role and schema. It may run again, beside a running site.
 */
export async function setUpDatabase(env: Environment): Promise<void> {
  const settings = readSetupSettings(env);
  const db = new Client({ connectionString: settings.url, connectionTimeoutMillis: 10_000 });
  try {
    await db.connect();
    await installQueues(settings.url);
    const roles = await prepareServices(db, settings);
    process.stdout.write(`The database is set up for ${roles.join(', ')}.\n`);
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new StartupError(`The database could not be set up: ${error.message}.`);
  } finally {
    await db.end();
  }
}
