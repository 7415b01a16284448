import { releaseSchema, shellProblems, type Release } from '@belle-heure/contracts';
import { StartupError, type Logger } from '@belle-heure/service-kit/process';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReleaseStore, Site } from './release-store';

const SHELL_FOLDER = join('shell', 'browser');

interface Options {
  /** Reads the folder again for each page, and so notices a rebuild. */
  watch: boolean;
  logger: Logger;
}

/** The releases that the build left in a dist folder. */
export class BuiltReleases implements ReleaseStore {
  /** By folder. An entry outlives its files, which are briefly gone when Nx restores its cache. */
  private readonly releases = new Map<string, Release>();

  private constructor(
    private readonly root: string,
    private readonly options: Options,
  ) {}

  static async open(root: string, options: Options): Promise<BuiltReleases> {
    const store = new BuiltReleases(root, options);
    await store.scan();
    const { shell, remotes } = store.site();
    for (const release of store.releases.values()) {
      if (release === shell || remotes.includes(release)) continue;
      options.logger.warn({ release: release.name }, 'left out: built for another shell');
    }
    return store;
  }

  async current(): Promise<Site> {
    if (this.options.watch) await this.scan();
    return this.site();
  }

  folderOf(name: string, version: string): Promise<string | undefined> {
    const [project] = [...this.releases].find(([, release]) => release.name === name) ?? [];
    const folder = project && join(this.root, project, version);
    return Promise.resolve(folder && existsSync(folder) ? folder : undefined);
  }

  private site(): Site {
    const shell = this.releases.get(SHELL_FOLDER);
    if (!shell) throw new StartupError(`The shell is not built in ${this.root} (ASSETS_DIR).`);
    const remotes = [...this.releases.values()]
      .filter((release) => release.manifest && shellProblems(release, shell).length === 0)
      .sort((a, b) => a.name.localeCompare(b.name));
    return { shell, remotes, canaries: [] };
  }

  private async scan(): Promise<void> {
    const names = await readdir(this.root).catch(() => []);
    const folders = [SHELL_FOLDER, ...names.filter((name) => name.startsWith('mf-'))];
    await Promise.all(folders.map((folder) => this.read(folder)));
  }

  private async read(folder: string): Promise<void> {
    try {
      const json = await readFile(join(this.root, folder, 'release.json'), 'utf8');
      this.releases.set(folder, releaseSchema.parse(JSON.parse(json)));
    } catch (error) {
      this.options.logger.warn({ folder, err: error }, 'unreadable release');
    }
  }
}
