import { assetBase, type Release } from '@belle-heure/contracts';
import { resolve } from 'node:path';
import type { ReleaseStore, Site } from '../releases/release-store';
import { RenderProcess, type RenderOptions } from './render-process';

/** So that a bundle that always fails costs a start now and then, not one a page. */
const REST_MS = { first: 1_000, longest: 30_000 };

interface Renderer {
  process: RenderProcess;
  /** Doubles with each process that ends without having rendered a page. */
  restMs: number;
}

/** Keeps one render process for each release in service that has a server bundle. */
export class Renderers {
  /** By `assetBase`, which names the version. */
  private readonly renderers = new Map<string, Renderer>();
  private stopped = false;

  constructor(
    private readonly releases: ReleaseStore,
    private readonly options: RenderOptions,
  ) {}

  /** Starts the processes that this site lacks, and lets go of those that it no longer needs. */
  async follow({ shell, remotes, canaries }: Site): Promise<void> {
    const inService = [shell, ...remotes, ...canaries.map(({ release }) => release)];
    const keys = inService.map(assetBase);
    for (const [key, { process }] of this.renderers) {
      if (!keys.includes(key) && process.idle) {
        process.end('another release took its place');
        this.renderers.delete(key);
      }
    }
    const lacking = inService.filter((release) => !this.renderers.has(assetBase(release)));
    await Promise.allSettled(lacking.map((release) => this.processOf(release)));
  }

  /** Undefined for a release that has no server bundle. */
  async render(release: Release, request: unknown): Promise<unknown> {
    return (await this.processOf(release))?.render(request);
  }

  stop(): void {
    this.stopped = true;
    for (const { process } of this.renderers.values()) process.end('the server is stopping');
  }

  private async processOf(release: Release): Promise<RenderProcess | undefined> {
    const { name, version, serverBundle } = release;
    const folder = serverBundle && (await this.releases.folderOf(name, version));
    if (!serverBundle || !folder || this.stopped) return undefined;

    const key = assetBase(release);
    const known = this.renderers.get(key);
    const rest = known?.process.hasRendered ? REST_MS.first : (known?.restMs ?? REST_MS.first / 2);
    if (known && performance.now() - (known.process.endedAt ?? Infinity) < rest) {
      return known.process;
    }
    const bundle = { path: resolve(folder, serverBundle), assetBase: key };
    const process = new RenderProcess(bundle, this.options);
    this.renderers.set(key, { process, restMs: Math.min(rest * 2, REST_MS.longest) });
    return process;
  }
}
