import { startPglite } from '@belle-heure/local-database';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { randomSecret, type DataFolder } from '../data-folder/data-folder';
import { openDatabase, recordedEngine, recordUse } from '../database/open-database';
import type { TaskOptions } from '../database/with-database';
import type { Teardown } from '../teardown';
import { readFacts } from './database-facts';
import { DUMP_FILES, type Manifest } from './manifest';
import { requireProgram } from './postgres-programs';

export interface Restoration {
  options: TaskOptions;
  backup: string;
  manifest: Manifest;
  folder: DataFolder;
  teardown: Teardown;
}

/** Loads the whole dump or nothing. */
type Load = () => Promise<void>;

const notEmpty = (place: string): Error =>
  new Error(`${place} is not empty, and a restore never overwrites: name an empty one.`);

function preparePglite({ options: { database }, backup, folder }: Restoration): Load {
  if (database?.url || database?.engine === 'postgres') {
    throw new Error(
      "This is PGlite's dump, for a new DATA_DIR: unset DATABASE_URL and DATABASE_ENGINE.",
    );
  }
  if (recordedEngine(folder) || existsSync(folder.path('pglite/data'))) {
    throw notEmpty(`The data folder ${folder.root}`);
  }
  return async () => {
    const server = await startPglite({
      folder: folder.path('pglite'),
      password: randomSecret(),
      logFile: folder.logFile('database'),
      dumpFile: join(backup, DUMP_FILES.pglite),
    });
    await server.stop();
    recordUse(folder, { engine: 'pglite' });
  };
}

async function preparePostgres(restoration: Restoration): Promise<Load> {
  const { options, backup, manifest, folder, teardown } = restoration;
  const { database: choice = {}, report = () => undefined, signal } = options;
  if (!choice.url && (choice.engine ?? recordedEngine(folder)) === 'pglite') {
    throw new Error(
      "This is PostgreSQL's dump, which PGlite cannot load: set DATABASE_URL, or use a new DATA_DIR without DATABASE_ENGINE.",
    );
  }
  const pgRestore = requireProgram('pg_restore', manifest.database.version, signal);
  const witness = { report, giveUp: ({ message }: Error) => report(message) };
  const database = await openDatabase(folder, { ...choice, engine: 'postgres' }, witness);
  teardown.add(() => database.server?.stop());
  const { hasTables } = await readFacts(database.url);
  if (hasTables) {
    throw notEmpty(choice.url ? 'The database in DATABASE_URL' : `The data folder ${folder.root}`);
  }

  return async () => {
    // Roles belong to a server, not to a backup: setting the database up hands the schemas over.
    const args = ['--single-transaction', '--no-owner', '--no-privileges', '--no-comments'];
    await pgRestore.run([...args, join(backup, DUMP_FILES.pg_dump)], database.url);
    recordUse(folder, database);
  };
}

/** Refuses a target that is not empty, or that cannot take this dump. The folder must be occupied. */
export async function prepareDatabase(restoration: Restoration): Promise<Load> {
  const isPglite = restoration.manifest.database.kind === 'pglite';
  return isPglite ? preparePglite(restoration) : preparePostgres(restoration);
}
