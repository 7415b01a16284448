import type { Page, RemoteStatus } from '@belle-heure/contracts';
import { wholeList } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { StoredRelease } from '../library/release.entity';
import { Reports } from '../reports/reports';
import { HistoryEntry } from './rollout.entities';
import { Standing } from './standing';

const SHOWN = { releases: 20, steps: 50 };

/** What teams and admins read. */
@Injectable()
export class RemoteStatuses {
  constructor(
    private readonly dataSource: DataSource,
    private readonly reports: Reports,
  ) {}

  async all(): Promise<Page<RemoteStatus>> {
    const standing = await Standing.read(this.dataSource.manager);
    const published = await this.dataSource.query<{ remote: string }[]>(
      'SELECT DISTINCT remote FROM releases.release',
    );
    const names = [...new Set([...standing.names, ...published.map(({ remote }) => remote)])];
    return wholeList(await Promise.all(names.sort().map((name) => this.describe(name, standing))));
  }

  async of(remote: string): Promise<RemoteStatus> {
    return this.describe(remote, await Standing.read(this.dataSource.manager));
  }

  private async describe(remote: string, standing: Standing): Promise<RemoteStatus> {
    const { canary } = standing.rolloutOf(remote);
    const stable = standing.stable(remote)?.version ?? null;
    const rollback = standing.rollbackOf(remote);
    const dates = await this.publicationDates(remote, [stable, canary?.version]);
    const bundled = standing.bundled(remote)?.version;
    if (bundled && !dates.has(bundled)) dates.set(bundled, null);
    const releases = [];
    for (const [version, publishedAt] of dates) {
      const since = canary?.version === version ? new Date(canary.since) : undefined;
      const health = await this.reports.healthOf(remote, version, since);
      releases.push({ version, publishedAt, health });
    }
    const steps = await this.dataSource.manager.find(HistoryEntry, {
      where: { remote },
      order: { id: 'DESC' },
      take: SHOWN.steps,
    });
    return {
      name: remote,
      stable,
      canary: canary && { version: canary.version, percent: canary.percent },
      rollback: rollback && { from: rollback.from, to: rollback.to },
      releases,
      history: steps.map(({ at, step, version, author, detail = null }) => ({
        at: at.toISOString(),
        step,
        version,
        by: author,
        detail,
      })),
    };
  }

  /** By version, of the latest releases and then of any older one that is in service. */
  private async publicationDates(
    remote: string,
    inService: (string | null | undefined)[],
  ): Promise<Map<string, string | null>> {
    const { manager } = this.dataSource;
    const select = { remote: true, version: true, publishedAt: true };
    const order = { publishedAt: 'DESC' } as const;
    const version = In(inService.filter(Boolean));
    const rows = [
      ...(await manager.find(StoredRelease, {
        select,
        order,
        where: { remote },
        take: SHOWN.releases,
      })),
      ...(await manager.find(StoredRelease, { select, order, where: { remote, version } })),
    ];
    return new Map(rows.map((row) => [row.version, row.publishedAt.toISOString()]));
  }
}
