import {
  findPostgresPrograms,
  startCluster,
  startPglite,
  withConnection,
  type Engine,
  type LocalDatabase,
} from '@belle-heure/local-database';
import { existsSync } from 'node:fs';
import type { DataFolder } from '../data-folder/data-folder';
import type { DatabaseChoice, Report } from '../options';
import { Supervisor, type Witness } from '../processes/supervisor';

const RECORD = 'database';
export const RUNNING_URL = 'run/database-url';

export interface StackDatabase {
  url: string;
  engine: Engine | 'external';
  /** Missing when the server is someone else's. */
  server?: Supervisor;
}

/** Starts the folder's database, or checks the one that was given. The folder must be occupied. */
export async function openDatabase(
  folder: DataFolder,
  choice: DatabaseChoice,
  witness: Witness,
): Promise<StackDatabase> {
  if (choice.url) {
    await checkExternal(choice.url, witness.report);
    return { url: choice.url, engine: 'external' };
  }
  const engine = requiredEngine(folder, choice);
  if (engine) return startLocal(folder, engine, choice, witness);
  if (findPostgresPrograms()) {
    try {
      return await startLocal(folder, 'postgres', choice, witness);
    } catch (error) {
      if (existsSync(folder.path('postgres'))) throw error;
      witness.report(`PostgreSQL cannot be used here (${(error as Error).message})`);
    }
  }
  return startLocal(folder, 'pglite', choice, witness);
}

/** Once a site has run on someone else's database, its folder does not quietly start another. */
export function recordUse(folder: DataFolder, { engine }: Pick<StackDatabase, 'engine'>): void {
  if (!folder.read(RECORD)) folder.write(RECORD, engine);
}

export function recordedEngine(folder: DataFolder): string | undefined {
  return folder.read(RECORD);
}

async function checkExternal(url: string, report: Report): Promise<void> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  }
  report('Connecting to the database in DATABASE_URL');
  await withConnection(url, (client) => client.query('SELECT 1')).catch((cause: unknown) => {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`The database in DATABASE_URL cannot be used: ${message || code}.`, { cause });
  });
}

/** A folder never changes database unasked: its data would seem to have vanished. */
function requiredEngine(folder: DataFolder, { engine }: DatabaseChoice): Engine | undefined {
  const recorded = folder.read(RECORD);
  if (recorded === 'postgres' || recorded === 'pglite') {
    if (!engine || engine === recorded) return recorded;
    throw new Error(
      `${folder.root} holds a ${recorded} database: unset DATABASE_ENGINE, or set DATA_DIR to another folder.`,
    );
  }
  if (recorded && !engine) {
    throw new Error(
      `${folder.root} was used with DATABASE_URL: set that again, or set DATA_DIR to another folder.`,
    );
  }
  return engine;
}

async function startLocal(
  folder: DataFolder,
  engine: Engine,
  { durable }: DatabaseChoice,
  witness: Witness,
): Promise<StackDatabase> {
  witness.report(
    engine === 'postgres'
      ? 'Starting the database (a private PostgreSQL cluster)'
      : 'Starting the database (PGlite, which is for trying the product)',
  );
  let url = '';
  let port: number | undefined;
  const launch = async (): Promise<LocalDatabase> => {
    const database = await (engine === 'postgres' ? startCluster : startPglite)({
      folder: folder.path(engine),
      password: folder.secret('DATABASE_PASSWORD'),
      logFile: folder.logFile('database'),
      port,
      durable,
    });
    ({ url, port } = database);
    folder.write(RECORD, engine);
    folder.write(RUNNING_URL, url);
    return database;
  };
  const server = new Supervisor('the database', launch, witness);
  await server.start();
  return { url, engine, server };
}
