import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Storage } from './storage';

export class FolderStorage implements Storage {
  constructor(private readonly folder: string) {}

  async put(key: string, content: Uint8Array): Promise<void> {
    const file = this.pathOf(key);
    const draft = `${file}.${randomUUID()}.draft`;
    await mkdir(dirname(file), { recursive: true });
    try {
      await writeFile(draft, content, { flush: true });
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
  }

  async get(key: string): Promise<Buffer | null> {
    try {
      return await readFile(this.pathOf(key));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
      throw error;
    }
  }

  async delete(key: string): Promise<void> {
    await rm(this.pathOf(key), { force: true });
  }

  async list(): Promise<string[]> {
    const entries = await readdir(this.folder, { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile() && !entry.name.endsWith('.draft'))
      .map(({ parentPath, name }) => relative(this.folder, join(parentPath, name)));
  }

  private pathOf(key: string): string {
    const root = resolve(this.folder);
    const path = join(root, key);
    if (!path.startsWith(root + sep)) throw new Error(`The key ${key} leads out of the folder.`);
    return path;
  }
}
