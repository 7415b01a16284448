import {
  ARCHIVES_PATH,
  BUILD_COPIES_PATH,
  LINE_UP_PATH,
  lineUpSchema,
  shellBuildSchema,
  shellProblems,
  yieldingTo,
  type LineUp,
  type Release,
} from '@belle-heure/contracts';
import type { Logger } from '@belle-heure/service-kit/process';
import { setTimeout as delay } from 'node:timers/promises';
import { leaveCopies } from './leave-copies';
import { ReleaseCache } from './release-cache';
import { withRemote, type Canary, type ReleaseStore, type Site } from './release-store';

const POLL_MS = 2_000;
const COPIES_RETRY_MS = 60_000;
const ASK_TIMEOUT_MS = 3_000;
/** A server that has just started asks more often, and is not ready until it knows or this has passed. */
const FIRST_ANSWER = { pollMs: 250, patienceMs: 15_000 };

interface Options {
  serviceUrl: string;
  logger: Logger;
  /** Whether servers with other builds may be asked for this one's files. */
  hasPeers: boolean;
  pollMs?: number;
  onRefresh: (site: Site) => Promise<void>;
}

/** What teams have promoted, over what came with the shell. It keeps the last line-up that it heard. */
export class PromotedReleases implements ReleaseStore {
  private stable: Release[] = [];
  private canaries: Canary[] = [];
  private heard = false;
  private lastComplaint = '';
  private readonly startedAt = performance.now();
  private readonly cache: ReleaseCache;
  /** Apart from the releases, since they need no token: they are served, and never promoted. */
  private readonly peersBuilds: ReleaseCache;
  private copiesLeft = false;
  private readonly stopping = new AbortController();
  private readonly following: Promise<unknown>;

  constructor(
    private readonly built: ReleaseStore,
    private readonly options: Options,
  ) {
    this.cache = new ReleaseCache(options.serviceUrl + ARCHIVES_PATH);
    this.peersBuilds = new ReleaseCache(options.serviceUrl + BUILD_COPIES_PATH);
    this.following = Promise.all([this.follow(), this.leaveCopies()]);
  }

  get settled(): boolean {
    const done = this.heard && (this.copiesLeft || !this.options.hasPeers);
    return done || performance.now() - this.startedAt > FIRST_ANSWER.patienceMs;
  }

  async current(): Promise<Site> {
    const { shell, remotes } = await this.built.current();
    const fits = (release: Release): boolean => shellProblems(release, shell).length === 0;
    const stable = this.stable.filter(fits);
    const copies = remotes.map((copy) => yieldingTo(stable, copy));
    return {
      shell,
      remotes: stable.reduce(withRemote, copies),
      canaries: this.canaries.filter(({ release }) => fits(release)),
    };
  }

  async folderOf(name: string, version: string): Promise<string | undefined> {
    const built = await this.built.folderOf(name, version);
    if (built) return built;
    const unpacked =
      (await this.cache.get(name, version)) ?? (await this.peersBuilds.get(name, version));
    return unpacked?.folder;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.following;
    await Promise.all([this.cache.prune([], 0), this.peersBuilds.prune([], 0)]);
  }

  private async follow(): Promise<void> {
    const { signal } = this.stopping;
    const { pollMs = POLL_MS } = this.options;
    while (!signal.aborted) {
      await this.refresh().then(
        () => (this.lastComplaint = ''),
        (error: unknown) => this.complain(error),
      );
      const wait = this.settled ? pollMs : FIRST_ANSWER.pollMs;
      await delay(wait, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Apart from the polling, so that a slow file store never holds up a rollback. */
  private async leaveCopies(): Promise<void> {
    const { signal } = this.stopping;
    const { hasPeers, serviceUrl, logger } = this.options;
    while (hasPeers && !signal.aborted) {
      try {
        await leaveCopies(this.built, serviceUrl);
        this.copiesLeft = true;
        return;
      } catch (err) {
        if (this.settled) logger.warn({ err }, 'could not leave a copy of the builds');
        const wait = this.settled ? COPIES_RETRY_MS : POLL_MS;
        await delay(wait, undefined, { signal }).catch(() => undefined);
      }
    }
  }

  private async ask(): Promise<LineUp> {
    const reply = await fetch(this.options.serviceUrl + LINE_UP_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(shellBuildSchema.parse(await this.built.current())),
      signal: AbortSignal.timeout(ASK_TIMEOUT_MS),
    });
    const answer: unknown = await reply.json();
    if (!reply.ok) throw new Error(`The releases service answered ${reply.status}.`);
    return lineUpSchema.parse(answer);
  }

  /** A release goes into service only once it is unpacked. One that cannot be holds up no other. */
  private async refresh(): Promise<void> {
    const faults: unknown[] = [];
    const unpack = (name: string, version: string): Promise<Release | undefined> =>
      this.cache
        .get(name, version)
        .then(
          (unpacked) =>
            unpacked?.release ?? Promise.reject(new Error(`${name} ${version} is lost.`)),
        )
        .catch((error: unknown) => void faults.push(error));

    const stable: Release[] = [];
    const canaries: Canary[] = [];
    const { remotes } = await this.ask();
    // Stopping a canary needs no file, and waits for no download.
    this.canaries = this.canaries.filter(({ release }) =>
      remotes.some(
        ({ name, canary }) => name === release.name && canary?.version === release.version,
      ),
    );
    for (const { name, stable: version, canary } of remotes) {
      const before = this.stable.find((release) => release.name === name);
      const release = version && ((await unpack(name, version)) ?? before);
      if (release) stable.push(release);
      const onTrial = canary && (await unpack(name, canary.version));
      if (onTrial) canaries.push({ release: onTrial, percent: canary.percent });
    }
    Object.assign(this, { stable, canaries, heard: true });
    await this.options.onRefresh(await this.current());
    await this.cache.prune([...stable, ...canaries.map(({ release }) => release)]);
    await this.peersBuilds.prune([]);
    if (faults.length > 0) throw faults[0];
  }

  /** Once for each fault, not once for each poll. */
  private complain(err: unknown): void {
    if (!this.settled || String(err) === this.lastComplaint) return;
    this.lastComplaint = String(err);
    this.options.logger.warn({ err }, 'could not follow the promoted releases');
  }
}
