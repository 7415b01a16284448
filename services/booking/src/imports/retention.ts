import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';

/** Drops abandoned drafts and old rejected rows, which hold people's details. */
@Injectable()
export class ImportPurgeSweep implements Sweep {
  readonly everyMs = 60_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    await this.dataSource.query(
      `WITH drafts AS (
         DELETE FROM booking.import_run WHERE purge_at <= $1 AND status = 'draft'
       ), old AS (
         UPDATE booking.import_run SET purge_at = NULL, headers = '[]'
         WHERE purge_at <= $1 AND status <> 'draft' RETURNING id
       )
       DELETE FROM booking.import_rejection WHERE import_id IN (SELECT id FROM old)`,
      [this.clock.now()],
    );
  }
}

export async function eraseRejectedRows(manager: EntityManager, email: string): Promise<void> {
  await manager.query('DELETE FROM booking.import_rejection WHERE strpos(lower(content), $1) > 0', [
    JSON.stringify(email.toLowerCase()),
  ]);
}

/** Rows that led to either record now lead to the kept one, which undoing must leave alone. */
export async function mergeImportMarks(
  manager: EntityManager,
  keptId: string,
  otherId: string,
): Promise<void> {
  await manager.query(
    `UPDATE booking.import_mark SET client_id = $1,
       target_id = CASE target_id WHEN $2 THEN $1 ELSE target_id END,
       facts = CASE WHEN thing IN ('client', 'detail') THEN facts - 'digest' - 'filled' ELSE facts END
     WHERE client_id IN ($1, $2)`,
    [keptId, otherId],
  );
}
