import type { Release } from '@belle-heure/contracts';
import { resolve } from 'node:path';
import { assetBase, type ReleaseStore, type Site } from '../releases/release-store';
import { RenderProcess, type RenderOptions } from './render-process';

/** So that a bundle that always fails costs one start a second, not one a page. */
const REST_MS = 1_000;

/** Keeps one render process for each release that has a server bundle. */
export class Renderers {
  private readonly byName = new Map<string, { version: string; process: RenderProcess }>();

  constructor(
    private readonly releases: ReleaseStore,
    private readonly options: RenderOptions,
  ) {}

  warmUp({ shell, remotes }: Site): void {
    for (const release of [shell, ...remotes]) this.processOf(release);
  }

  /** Undefined for a release that has no server bundle. */
  async render(release: Release, request: unknown): Promise<unknown> {
    return this.processOf(release)?.render(request);
  }

  stop(): void {
    for (const { process } of this.byName.values()) process.end('the server is stopping');
  }

  private processOf(release: Release): RenderProcess | undefined {
    const { name, version, serverBundle } = release;
    const known = this.byName.get(name);
    if (known?.version === version) {
      const { endedAt = Infinity } = known.process;
      if (performance.now() - endedAt < REST_MS) return known.process;
    }
    known?.process.end('another release took its place');
    this.byName.delete(name);

    const folder = this.releases.folderOf(name, version);
    if (!serverBundle || !folder) return undefined;
    const bundle = { path: resolve(folder, serverBundle), assetBase: assetBase(release) };
    const process = new RenderProcess(bundle, this.options);
    this.byName.set(name, { version, process });
    return process;
  }
}
