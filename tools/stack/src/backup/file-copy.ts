import { FolderStorage, type Storage } from '@belle-heure/service-kit/maintenance';
import { forEachKey } from './file-store';
import { sha256 } from './manifest';

/** A copy of a file store that is in use. The content under a key never changes. */
export class FileCopy {
  readonly checksums = new Map<string, string>();
  private readonly copy: Storage;

  constructor(
    private readonly store: Storage,
    folder: string,
    private readonly signal?: AbortSignal,
  ) {
    this.copy = new FolderStorage(folder);
  }

  /** Copies the files that have appeared and, if asked, drops those that have gone. */
  async catchUp({ prune = false } = {}): Promise<void> {
    const keys = new Set(await this.store.list());
    const added = [...keys].filter((key) => !this.checksums.has(key));
    await forEachKey(added, (key) => this.add(key), this.signal);
    for (const key of this.checksums.keys()) {
      if (!prune || keys.has(key)) continue;
      await this.copy.delete(key);
      this.checksums.delete(key);
    }
  }

  private async add(key: string): Promise<void> {
    const content = await this.store.get(key);
    if (!content) return;
    await this.copy.put(key, content, 'application/octet-stream');
    this.checksums.set(key, sha256(content));
  }
}
