import type { LineUp } from '@belle-heure/contracts';
import { ApiError, AuditLog, Clock, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Library } from '../library/library';
import { StoredRelease } from '../library/release.entity';
import { recordStep, Rollout, type HistoryEntry } from './rollout.entities';
import { lockRollouts, Standing } from './standing';

/** How far back rollbacks can go. Any release can still be promoted by its version. */
const PROMOTIONS_KEPT = 20;

type Step = Pick<HistoryEntry, 'step' | 'version' | 'author' | 'detail'>;

/** Every change to what visitors get. */
@Injectable()
export class Rollouts {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly audit: AuditLog,
    private readonly library: Library,
  ) {}

  async lineUp(): Promise<LineUp> {
    const rollouts = await this.dataSource.manager.find(Rollout, { order: { remote: 'ASC' } });
    return {
      remotes: rollouts.map(({ remote, promoted, canary }) => ({
        name: remote,
        stable: promoted[0] ?? null,
        canary: canary && { version: canary.version, percent: canary.percent },
      })),
    };
  }

  async promote(
    remote: string,
    { version, canaryPercent: percent }: { version: string; canaryPercent?: number },
    author: string,
  ): Promise<void> {
    const stored = await this.dataSource.manager.findOneBy(StoredRelease, { remote, version });
    if (!stored) {
      throw new ApiError(404, 'release_not_found', `La version ${version} n’a pas été publiée.`);
    }
    const fileProblems = await this.library.inspect(stored);

    await this.change(async (manager, standing) => {
      const problems = [...fileProblems, ...standing.problemsOf(stored.description)];
      if (problems.length > 0) {
        const message = 'Cette version ne peut pas être mise en service.';
        throw new ApiError(422, 'release_refused', message, { problems });
      }
      const { promoted, canary } = standing.rolloutOf(remote);
      if (percent === undefined) {
        if (promoted[0] === version && !canary) return;
        const kept = [...new Set([version, ...promoted])].slice(0, PROMOTIONS_KEPT);
        const rollout = { remote, promoted: kept, canary: null };
        return this.save(manager, rollout, { step: 'promoted', version, author });
      }
      if (standing.stable(remote)?.version === version) {
        throw new ApiError(409, 'already_stable', 'Cette version est déjà en service pour tous.');
      }
      const since = canary?.version === version ? canary.since : this.clock.now().toISOString();
      const step: Step = { step: 'canary-started', version, author, detail: `${percent} %` };
      await this.save(manager, { remote, promoted, canary: { version, percent, since } }, step);
    });
  }

  /** `by` is an admin, or a token's label. */
  async rollBack(
    remote: string,
    { from, reason }: { from?: string; reason?: string | null },
    by: Actor | string,
  ): Promise<void> {
    const damaged = await this.damagedOnTheWayBack(remote);
    return this.change(async (manager, standing) => {
      const rollback = standing.rollbackOf(remote, damaged);
      if (!rollback) {
        const message = 'Aucune version publiée de ce module n’est en service.';
        throw new ApiError(409, 'nothing_to_roll_back', message);
      }
      if (from !== undefined && from !== rollback.from) {
        const message = `La version à retirer n’est plus ${from}, mais ${rollback.from}.`;
        throw new ApiError(409, 'release_changed', message);
      }
      await this.save(manager, rollback.left, {
        step: standing.rolloutOf(remote).canary ? 'canary-stopped' : 'rolled-back',
        version: rollback.from,
        author: typeof by === 'string' ? by : by.username,
        detail: reason,
      });
      if (typeof by === 'string') return;
      const subject = `${remote} ${rollback.from}`;
      await this.audit.record(manager, by, { action: 'release.rolled-back', subject, reason });
    });
  }

  /** Does nothing if that version is no longer the canary. */
  withdraw(remote: string, version: string, detail: string): Promise<void> {
    return this.change(async (manager, standing) => {
      const rollout = standing.rolloutOf(remote);
      if (rollout.canary?.version !== version) return;
      const step: Step = { step: 'canary-withdrawn', version, author: null, detail };
      await this.save(manager, { ...rollout, canary: null }, step);
    });
  }

  /** A file store that does not answer stops no rollback: the shell may still hold the files. */
  private async damagedOnTheWayBack(remote: string): Promise<string[]> {
    const { manager } = this.dataSource;
    const standing = await Standing.read(manager);
    const damaged: string[] = [];
    while (!standing.rolloutOf(remote).canary) {
      const version = standing.rollbackOf(remote, damaged)?.left.promoted[0];
      if (version === undefined) break;
      const stored = await manager.findOneByOrFail(StoredRelease, { remote, version });
      if ((await this.library.inspect(stored).catch(() => [])).length === 0) break;
      damaged.push(version);
    }
    return damaged;
  }

  private change(
    work: (manager: EntityManager, standing: Standing) => Promise<void>,
  ): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockRollouts(manager);
      await work(manager, await Standing.read(manager));
    });
  }

  private async save(manager: EntityManager, rollout: Rollout, step: Step): Promise<void> {
    await manager.upsert(Rollout, rollout, ['remote']);
    await recordStep(manager, { ...step, remote: rollout.remote, at: this.clock.now() });
  }
}
