import type { Release } from '@belle-heure/contracts';
import { openRelease } from '@belle-heure/release-archive';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DOWNLOAD_TIMEOUT_MS = 20_000;
/** Beyond those in service. One that is dropped is downloaded again if an old page asks for it. */
const IDLE_KEPT = 10;

export interface Unpacked {
  release: Release;
  folder: string;
}

/** Releases, downloaded, verified and unpacked in temporary folders as they are needed. */
export class ReleaseCache {
  /** By `name/version`, the one used last at the end. */
  private readonly unpacked = new Map<string, Unpacked>();
  private readonly downloads = new Map<string, Promise<Unpacked | undefined>>();

  /** `source` is the address under which the zips are. */
  constructor(private readonly source: string) {}

  /** Undefined for a release that the source lacks. Rejects when it cannot be had. */
  async get(name: string, version: string): Promise<Unpacked | undefined> {
    const key = `${name}/${version}`;
    const known = this.unpacked.get(key);
    this.unpacked.delete(key);
    // A system may clean its temporary folder under a server that has run for weeks.
    if (known && existsSync(join(known.folder, 'public', known.release.manifest ?? ''))) {
      this.unpacked.set(key, known);
      return known;
    }
    const download =
      this.downloads.get(key) ?? this.download(key).finally(() => this.downloads.delete(key));
    this.downloads.set(key, download);
    return download;
  }

  async prune(inService: Release[], kept = IDLE_KEPT): Promise<void> {
    const idle = [...this.unpacked].filter(([, { release }]) => !inService.includes(release));
    for (const [key, { folder }] of idle.reverse().slice(kept)) {
      this.unpacked.delete(key);
      await rm(folder, { recursive: true, force: true });
    }
  }

  private async download(key: string): Promise<Unpacked | undefined> {
    const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
    const reply = await fetch(`${this.source}/${key}`, { signal });
    const archive = new Uint8Array(await reply.arrayBuffer());
    if (reply.status === 404) return undefined;
    if (!reply.ok) throw new Error(`The releases service answered ${reply.status} for ${key}.`);
    const { release, files } = openRelease(archive);
    if (`${release.name}/${release.version}` !== key) throw new Error(`${key} is another release.`);

    const folder = await mkdtemp(join(tmpdir(), 'belle-heure-release-'));
    try {
      await mkdir(join(folder, 'public'));
      for (const [path, content] of files) await writeFile(join(folder, path), content);
    } catch (error) {
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
    this.unpacked.set(key, { release, folder });
    return { release, folder };
  }
}
