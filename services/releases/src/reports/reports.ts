import {
  RELEASE_REPORT_DAYS,
  type InputOf,
  type ReleaseHealth,
  type releaseRoutes,
} from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Clock, SETTINGS, type Sweep } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import type { ReleasesSettings } from '../config';
import { StoredRelease } from '../library/release.entity';
import { Rollout } from '../rollouts/rollout.entities';
import { Rollouts } from '../rollouts/rollouts';
import { runningBuilds } from '../shells/seen-build.entity';
import { Report } from './report.entity';
import { LOOPBACK, sourceOf, VISITORS_PER_SOURCE } from './source';
import { failsClearlyMore } from './verdict';

const DAY_MS = 86_400_000;
const NOBODY = { visitors: 0, failures: 0, loadFailures: 0, renderFailures: 0 };

type Outcome = InputOf<typeof releaseRoutes.reportOutcome>['body'];

/** Counts what browsers report, and withdraws a canary that fails. As a sweep, forgets old reports. */
@Injectable()
export class Reports implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly rollouts: Rollouts,
    @Inject(SETTINGS) private readonly settings: ReleasesSettings,
  ) {}

  /** A report on an unknown version is dropped: its sender could do nothing with a refusal. */
  async record({ remote, version, visitor, outcome }: Outcome, address?: string): Promise<void> {
    if (!(await this.exists(remote, version))) return;
    const source = sourceOf(address, version);
    const failed = [outcome === 'load-failed', outcome === 'render-failed'];
    await this.dataSource.transaction(async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(hashtext('belle-heure reports'), $1)`, [
        source,
      ]);
      await manager.query(
        `INSERT INTO releases.report (remote, version, visitor, source, load_failed, render_failed, at)
         SELECT $1, $2, $3, $4, $5, $6, $7
         WHERE $4::integer = ${LOOPBACK} OR ${VISITORS_PER_SOURCE} > (
           SELECT count(*) FROM releases.report
           WHERE remote = $1 AND version = $2 AND source = $4 AND visitor <> $3)
         ON CONFLICT (remote, version, visitor) DO UPDATE SET
           load_failed = report.load_failed OR excluded.load_failed,
           render_failed = report.render_failed OR excluded.render_failed,
           at = excluded.at`,
        [remote, version, visitor, source, ...failed, this.clock.now()],
      );
    });
    await this.judge(remote, version);
  }

  async healthOf(remote: string, version: string, since?: Date): Promise<ReleaseHealth> {
    const [health = NOBODY] = await this.dataSource.query<ReleaseHealth[]>(
      `SELECT count(*) AS visitors,
         count(*) FILTER (WHERE load_failed OR render_failed) AS failures,
         count(*) FILTER (WHERE load_failed) AS "loadFailures",
         count(*) FILTER (WHERE render_failed) AS "renderFailures"
       FROM releases.report WHERE remote = $1 AND version = $2 AND at >= greatest($3::timestamptz, $4)`,
      [remote, version, this.oldestKept(), since],
    );
    return health;
  }

  async run(): Promise<void> {
    await this.dataSource.manager.delete(Report, { at: LessThan(this.oldestKept()) });
  }

  private oldestKept(): Date {
    return new Date(this.clock.now().getTime() - RELEASE_REPORT_DAYS * DAY_MS);
  }

  private async bundledVersions(remote: string): Promise<string[]> {
    const builds = await runningBuilds(this.dataSource.manager);
    return builds
      .flatMap(({ remotes }) => remotes)
      .flatMap(({ name, version }) => (name === remote ? [version] : []));
  }

  private async exists(remote: string, version: string): Promise<boolean> {
    if (await this.dataSource.manager.existsBy(StoredRelease, { remote, version })) return true;
    return (await this.bundledVersions(remote)).includes(version);
  }

  private async judge(remote: string, version: string): Promise<void> {
    const rollout = await this.dataSource.manager.findOneBy(Rollout, { remote });
    if (rollout?.canary?.version !== version) return;
    const canary = await this.healthOf(remote, version, new Date(rollout.canary.since));
    if (canary.failures === 0) return;
    const stableVersion = rollout.promoted[0] ?? (await this.bundledVersions(remote))[0];
    const stable = stableVersion ? await this.healthOf(remote, stableVersion) : NOBODY;
    if (!failsClearlyMore(canary, stable, this.settings.CANARY_MIN_VISITORS)) return;
    const detail =
      `${plural(canary.failures, 'échec')} sur ${plural(canary.visitors, 'visiteur')}, ` +
      `contre ${stable.failures} sur ${stable.visitors} pour la version en service`;
    await this.rollouts.withdraw(remote, version, detail);
  }
}
