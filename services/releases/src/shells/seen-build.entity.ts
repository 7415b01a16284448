import type { ShellBuild } from '@belle-heure/contracts';
import { hashOf } from '@belle-heure/release-archive';
import { Column, Entity, PrimaryColumn, type EntityManager } from 'typeorm';

/** A build of the shell that some server has said it runs. Dated by the database: it is no business fact. */
@Entity('seen_build')
export class SeenBuild {
  @PrimaryColumn('text') id!: string;
  @Column('jsonb') build!: ShellBuild;
  @Column('timestamptz') seenAt!: Date;
}

export async function noteBuild(manager: EntityManager, build: ShellBuild): Promise<void> {
  const json = JSON.stringify(build);
  await manager.query(
    `WITH forgotten AS (
       DELETE FROM releases.seen_build WHERE id <> $1 AND seen_at < now() - interval '1 hour')
     INSERT INTO releases.seen_build (id, build, seen_at) VALUES ($1, $2, now())
     ON CONFLICT (id) DO UPDATE SET seen_at = now()`,
    [hashOf(json), json],
  );
}

/** Those heard of within ten seconds of the last one, latest first. */
export async function runningBuilds(manager: EntityManager): Promise<ShellBuild[]> {
  const rows = await manager.query<Pick<SeenBuild, 'build'>[]>(
    `SELECT build FROM releases.seen_build
     WHERE seen_at > (SELECT max(seen_at) FROM releases.seen_build) - interval '10 seconds'
     ORDER BY seen_at DESC`,
  );
  return rows.map(({ build }) => build);
}
