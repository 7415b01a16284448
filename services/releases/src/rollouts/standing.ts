import {
  claimProblems,
  shellProblems,
  yieldingTo,
  type Claims,
  type Release,
  type RemoteStatus,
  type ShellBuild,
} from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { StoredRelease } from '../library/release.entity';
import { runningBuilds } from '../shells/seen-build.entity';
import { Rollout } from './rollout.entities';

/** One lock for every remote, since two of them could otherwise take the same route at once. */
export async function lockRollouts(manager: EntityManager): Promise<void> {
  await manager.query(`SELECT pg_advisory_xact_lock(hashtext('belle-heure rollouts'))`);
}

/** The whole site at one moment: the shells that run, and what each remote has in service. */
export class Standing {
  private constructor(
    /** Latest first. There are several while the shell itself is being replaced. */
    private readonly builds: ShellBuild[],
    private readonly rollouts: Rollout[],
    /** Those that some rollout names. */
    private readonly releases: Release[],
  ) {}

  static async read(manager: EntityManager): Promise<Standing> {
    const named = await manager
      .createQueryBuilder(StoredRelease, 'release')
      .innerJoin(Rollout, 'rollout', 'rollout.remote = release.remote')
      .where(
        `release.version = ANY (rollout.promoted) OR release.version = rollout.canary ->> 'version'`,
      )
      .getMany();
    const releases = named.map(({ description }) => description);
    return new Standing(await runningBuilds(manager), await manager.find(Rollout), releases);
  }

  /** The remotes that came with the shell, or have been promoted. */
  get names(): string[] {
    const bundled = this.builds.flatMap(({ remotes }) => remotes.map(({ name }) => name));
    return [...new Set([...bundled, ...this.rollouts.map(({ remote }) => remote)])];
  }

  rolloutOf(remote: string): Rollout {
    const known = this.rollouts.find((rollout) => rollout.remote === remote);
    return known ?? { remote, promoted: [], canary: null };
  }

  /** The build of a remote that came with the shell. */
  bundled(remote: string): ShellBuild['remotes'][number] | undefined {
    const copy = this.builds[0]?.remotes.find(({ name }) => name === remote);
    const promoted = this.releases.filter(
      ({ name, version }) => this.rolloutOf(name).promoted[0] === version,
    );
    return copy && yieldingTo(promoted, copy);
  }

  /** As the shell's server decides it: one that the shell has outgrown gives way to its own copy. */
  stable(remote: string): ShellBuild['remotes'][number] | undefined {
    const promoted = this.release(remote, this.rolloutOf(remote).promoted[0]);
    const shell = this.builds[0]?.shell;
    const fits = promoted && (!shell || shellProblems(promoted, shell).length === 0);
    return fits ? promoted : this.bundled(remote);
  }

  /** Why a release cannot join this site. */
  problemsOf(release: Release): string[] {
    if (this.builds.length === 0) return ['Aucun serveur du shell ne s’est encore annoncé.'];
    const inService = this.names.flatMap((name): (Claims | undefined)[] => [
      this.stable(name),
      this.release(name, this.rolloutOf(name).canary?.version),
    ]);
    const problems = [
      ...this.builds.flatMap(({ shell }) => shellProblems(release, shell)),
      ...claimProblems(
        release,
        inService.filter((claims) => claims !== undefined),
      ),
    ];
    return [...new Set(problems)];
  }

  /** What a rollback would leave. It passes over earlier releases that no longer fit the site. */
  rollbackOf(
    remote: string,
    damaged: string[] = [],
  ): (NonNullable<RemoteStatus['rollback']> & { left: Rollout }) | null {
    const rollout = this.rolloutOf(remote);
    if (rollout.canary) {
      const to = this.stable(remote)?.version ?? null;
      return { from: rollout.canary.version, to, left: { ...rollout, canary: null } };
    }
    const [from, ...earlier] = rollout.promoted;
    if (from === undefined) return null;
    const next = earlier.findIndex((version) => {
      const release = this.release(remote, version);
      return release && !damaged.includes(version) && this.problemsOf(release).length === 0;
    });
    const promoted = next < 0 ? [] : earlier.slice(next);
    const to = promoted[0] ?? this.bundled(remote)?.version ?? null;
    return { from, to, left: { ...rollout, promoted } };
  }

  private release(remote: string, version: string | undefined): Release | undefined {
    return this.releases.find((release) => release.name === remote && release.version === version);
  }
}
