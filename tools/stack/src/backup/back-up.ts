import { dumpPglite } from '@belle-heure/local-database';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { chmod, cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { DataFolder } from '../data-folder/data-folder';
import { recordedEngine } from '../database/open-database';
import { withExistingDatabase, type TaskOptions } from '../database/with-database';
import { readFacts } from './database-facts';
import { FileCopy } from './file-copy';
import { fileStoreOf, type FileStore } from './file-store';
import { secretsLeftOut, stateToKeep } from './folder-state';
import { DATA, DUMP_FILES, FILES, sha256OfFile, writeManifest, type Manifest } from './manifest';
import { requireProgram } from './postgres-programs';

export interface BackupSummary {
  files: number;
  fileStore: string;
  secretsLeftOut: string[];
}

function refuseUnfitPlaces(backup: string, store: FileStore, folder: DataFolder): void {
  if (existsSync(backup) && (!statSync(backup).isDirectory() || readdirSync(backup).length > 0)) {
    throw new Error(`${backup} is not an empty folder: name a new one for each backup.`);
  }
  if (store.folder === undefined) return;
  if (`${backup}${sep}`.startsWith(`${store.folder}${sep}`)) {
    throw new Error(`${backup} is among the files to back up: name a folder elsewhere.`);
  }
  // A backup that quietly lacks every file is worse than none.
  const isOwn = recordedEngine(folder) && store.folder === folder.path('files');
  if (!isOwn && !existsSync(store.folder)) {
    throw new Error(
      `${store.folder} does not exist: set FILES_DIR or S3_BUCKET as the site has it.`,
    );
  }
}

async function prepareDump(
  { database, dataDir, signal }: TaskOptions,
  url: string,
): Promise<{ about: Manifest['database']; write(file: string): Promise<unknown> }> {
  const { version, hasTables } = await readFacts(url);
  if (!hasTables) throw new Error('The database is empty: there is nothing to back up.');
  if (!database?.url && recordedEngine(new DataFolder(dataDir)) === 'pglite') {
    return {
      about: { kind: 'pglite', version },
      write: async (file) => writeFile(file, await dumpPglite(url), { flush: true }),
    };
  }
  const pgDump = requireProgram('pg_dump', version, signal);
  return {
    about: { kind: 'pg_dump', version: pgDump.version },
    write: (file) => pgDump.run(['--format=custom', `--file=${file}`], url),
  };
}

/** Writes the database and the files into a new folder, whether or not the site is running. */
export async function backUp(options: TaskOptions, destination: string): Promise<BackupSummary> {
  const { report = () => undefined, signal } = options;
  const [backup, folder] = [resolve(destination), new DataFolder(options.dataDir)];
  const env = { ...process.env, ...options.env };
  const store = fileStoreOf(folder, env);
  refuseUnfitPlaces(backup, store, folder);

  return withExistingDatabase(options, async ({ url }) => {
    const dump = await prepareDump(options, url);
    const files = new FileCopy(await store.open(), join(backup, FILES), signal);
    await mkdir(backup, { recursive: true });
    try {
      await chmod(backup, 0o700);
      // The dump shows one instant. Copying on both sides of it catches a file that is deleted
      // just after, as well as one that was added just before.
      report(`Copying the files in ${store.name}`);
      await files.catchUp();
      await files.catchUp({ prune: true });
      report('Dumping the database');
      const [createdAt, dumpFile] = [new Date().toISOString(), DUMP_FILES[dump.about.kind]];
      await dump.write(join(backup, dumpFile));
      await files.catchUp();

      const state = stateToKeep(folder, env);
      for (const path of state) await cp(folder.path(path), join(backup, DATA, path));
      const checksums: Manifest['checksums'] = {};
      for (const path of [dumpFile, ...state.map((name) => DATA + name)]) {
        checksums[path] = await sha256OfFile(join(backup, path));
      }
      for (const [key, checksum] of files.checksums) checksums[FILES + key] = checksum;
      await writeManifest(backup, { createdAt, database: dump.about, checksums });
      const { size } = files.checksums;
      return { files: size, fileStore: store.name, secretsLeftOut: secretsLeftOut(state) };
    } catch (error) {
      await rm(backup, { recursive: true, force: true });
      throw error;
    }
  });
}
