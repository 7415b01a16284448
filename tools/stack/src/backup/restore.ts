import { readFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { DataFolder } from '../data-folder/data-folder';
import { occupy } from '../data-folder/occupy';
import type { TaskOptions } from '../database/with-database';
import { moveStandIns } from '../processes/stand-ins';
import { Teardown } from '../teardown';
import type { BackupSummary } from './back-up';
import { fileStoreOf, forEachKey } from './file-store';
import { FOLDER_STATE, secretsLeftOut } from './folder-state';
import { DATA, FILES, namesUnder, verifyBackup } from './manifest';
import { prepareDatabase, type Restoration } from './restore-database';

const MEDIA_TYPES: Record<string, string> = {
  '.jpg': 'image/jpeg',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
};

/** By path, what the data folder lacks. Another site's secrets are never replaced. */
function stateToWrite({ backup, manifest, folder }: Restoration): [string, string][] {
  const paths = namesUnder(manifest, DATA).filter((path) => FOLDER_STATE.includes(path));
  return paths.flatMap((path): [string, string][] => {
    const [kept, present] = [readFileSync(join(backup, DATA, path), 'utf8'), folder.read(path)];
    if (present === undefined) return [[path, kept.trim()]];
    if (present === kept.trim()) return [];
    throw new Error(`${folder.root} already has its own ${path}: set DATA_DIR to a new folder.`);
  });
}

async function fill(restoration: Restoration): Promise<BackupSummary> {
  const { options, backup, manifest, folder } = restoration;
  const { report = () => undefined, signal } = options;
  const store = fileStoreOf(folder, { ...process.env, ...options.env });
  const loadDatabase = await prepareDatabase(restoration);
  const storage = await store.open();
  if ((await storage.list()).length > 0) {
    throw new Error(
      `There are files in ${store.name}, and a restore never overwrites: name an empty place.`,
    );
  }
  const [keys, state] = [namesUnder(manifest, FILES), stateToWrite(restoration)];
  const put = async (key: string): Promise<void> => {
    const mediaType = MEDIA_TYPES[extname(key)] ?? 'application/octet-stream';
    await storage.put(key, await readFile(join(backup, FILES, key)), mediaType);
  };
  try {
    report(`Restoring the files into ${store.name}`);
    await forEachKey(keys, put, signal);
    for (const [path, content] of state) folder.write(path, content);
    // Last, since it alone cannot be taken back.
    report('Restoring the database');
    await loadDatabase();
  } catch (error) {
    for (const [path] of state) await rm(folder.path(path), { force: true });
    await forEachKey(keys, (key) => storage.delete(key)).catch(() =>
      report(`Some files remain in ${store.name}: empty it before trying again`),
    );
    throw error;
  }
  moveStandIns(folder);
  const leftOut = secretsLeftOut(namesUnder(manifest, DATA));
  return { files: keys.length, fileStore: store.name, secretsLeftOut: leftOut };
}

/** Checks a backup, then loads it into an empty database and an empty file store. */
export async function restore(options: TaskOptions, source: string): Promise<BackupSummary> {
  const [backup, folder] = [resolve(source), new DataFolder(options.dataDir)];
  options.report?.('Checking the backup');
  const manifest = await verifyBackup(backup, options.signal);
  const teardown = new Teardown();
  try {
    const lock = await occupy(folder, options.signal);
    teardown.add(() => lock.release());
    return await fill({ options, backup, manifest, folder, teardown });
  } finally {
    await teardown.run();
  }
}
