import { openStorage, storageSettings, type Storage } from '@belle-heure/service-kit/maintenance';
import { parseEnvironment } from '@belle-heure/service-kit/process';
import { resolve } from 'node:path';
import { z } from 'zod';
import { allFinished } from '../all-finished';
import type { DataFolder } from '../data-folder/data-folder';
import type { Environment } from '../options';

const AT_ONCE = 8;

export interface FileStore {
  /** For messages. */
  name: string;
  /** Missing for a bucket. */
  folder?: string;
  open(): Promise<Storage>;
}

/** The one that the services would use with these settings. */
export function fileStoreOf(dataFolder: DataFolder, env: Environment): FileStore {
  const settings = parseEnvironment(z.object(storageSettings), env);
  const folder = resolve(settings.FILES_DIR ?? dataFolder.path('files'));
  const name = settings.S3_BUCKET ? `the bucket ${settings.S3_BUCKET}` : folder;
  const open = async (): Promise<Storage> => {
    const storage = await openStorage({ ...settings, FILES_DIR: folder });
    const explain = (cause: NodeJS.ErrnoException): never => {
      const fault = cause.message || cause.code;
      throw new Error(`The files in ${name} cannot be used: ${fault}`, { cause });
    };
    return {
      put: (...args) => storage.put(...args).catch(explain),
      get: (key) => storage.get(key).catch(explain),
      delete: (key) => storage.delete(key).catch(explain),
      list: () => storage.list().catch(explain),
    };
  };
  return { name, open, ...(!settings.S3_BUCKET && { folder }) };
}

/** A few at a time. When it rejects, none is still under way. */
export async function forEachKey(
  keys: string[],
  work: (key: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  for (let start = 0; start < keys.length; start += AT_ONCE) {
    signal?.throwIfAborted();
    await allFinished(keys.slice(start, start + AT_ONCE).map(work));
  }
}
