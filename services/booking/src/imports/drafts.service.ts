import {
  IMPORT_DRAFT_HOURS,
  MAX_IMPORTS_PER_DAY,
  type ImportKind,
  type ImportOptions,
  type ImportRow,
  type ImportRun,
} from '@belle-heure/contracts';
import { ApiError, Clock, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, MoreThan, type EntityManager } from 'typeorm';
import { loadSalon } from '../agenda/salon';
import { HOUR_MS } from '../availability/ranges';
import { FileWriter } from '../clients/file-writer';
import { Run } from './import-run.entity';
import { findRun, toImportRun } from './import-views';
import { Batch } from './import.entities';
import { readImportFile } from './reading/read-import-file';
import { Surveyor } from './survey';

/** A batch is stored under the agenda's lock. Each service is also an event. */
const BATCH_ROWS: Record<ImportKind, number> = {
  clients: 250,
  appointments: 250,
  loyalty: 250,
  services: 25,
};
const DRAFTS_KEPT = 4;
const NO_ROWS = { added: 0, completed: 0, unchanged: 0, rejected: 0 };

export async function requireDailyRoom(
  manager: EntityManager,
  providerId: string,
  now: Date,
): Promise<void> {
  const startedAt = MoreThan(new Date(now.getTime() - 24 * HOUR_MS));
  if ((await manager.countBy(Run, { providerId, startedAt })) < MAX_IMPORTS_PER_DAY) return;
  const message = `Vous avez lancé ${MAX_IMPORTS_PER_DAY} imports en 24 heures. Veuillez réessayer demain.`;
  throw new ApiError(429, 'too_many_imports', message);
}

/** Turns a file into staged rows. The file itself is never stored. */
@Injectable()
export class DraftsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: FileWriter,
    private readonly clock: Clock,
  ) {}

  async prepare(
    pro: Professional,
    bytes: Uint8Array,
    { fileName, ...options }: ImportOptions & { fileName?: string },
  ): Promise<ImportRun> {
    const { manager } = this.dataSource;
    const { providerId } = pro;
    const now = this.clock.now();
    await requireDailyRoom(manager, providerId, now);
    const { timeZone } = await loadSalon(manager, providerId);
    const file = await readImportFile(bytes, options, timeZone, now);
    const { missing, columns, counts } = file.layout;
    if (missing) throw new ApiError(422, 'missing_column', missing);

    const run = manager.create(Run, {
      id: randomUUID(),
      providerId,
      kind: options.kind,
      fileName: fileName || null,
      status: 'draft',
      headers: columns.map(({ header }) => header),
      rows: counts.rows,
      counts: { ...NO_ROWS, overlapping: 0, newClients: 0, newStaff: 0 },
      failures: 0,
      createdAt: now,
      purgeAt: new Date(now.getTime() + IMPORT_DRAFT_HOURS * HOUR_MS),
    });
    await this.open(pro, run);
    try {
      await this.stage(run, file.rows());
    } catch (error) {
      // Newer drafts may have pushed this one out: that is then the refusal.
      await findRun(manager, providerId, run.id);
      await manager.delete(Run, { id: run.id });
      throw error;
    }
    return toImportRun(await findRun(manager, providerId, run.id));
  }

  discard(pro: Professional, id: string): Promise<void> {
    return this.writer.write(pro, async ({ manager }) => {
      const { status } = await findRun(manager, pro.providerId, id);
      if (status !== 'draft') throw new ApiError(409, 'import_started', 'Cet import a été lancé.');
      await manager.delete(Run, { id });
    });
  }

  private open(pro: Professional, run: Run): Promise<void> {
    return this.writer.write(pro, async ({ manager }) => {
      const drafts = await manager.find(Run, {
        select: { id: true },
        where: { providerId: pro.providerId, status: 'draft' },
        order: { createdAt: 'DESC' },
      });
      await manager.delete(Run, { id: In(drafts.slice(DRAFTS_KEPT - 1).map(({ id }) => id)) });
      await manager.insert(Run, run);
    });
  }

  private async stage({ id, kind, createdAt }: Run, rows: AsyncIterable<ImportRow>): Promise<void> {
    const { manager } = this.dataSource;
    const surveyor = new Surveyor(createdAt);
    const waiting: ImportRow[] = [];
    let position = 0;
    const flush = (): Promise<unknown> => {
      const batch = { importId: id, position: position++, rows: JSON.stringify(waiting.splice(0)) };
      return manager.insert(Batch, batch);
    };
    for await (const row of rows) {
      surveyor.see(row);
      if (waiting.push(Object.assign(row, { warnings: [] })) === BATCH_ROWS[kind]) await flush();
    }
    if (waiting.length > 0) await flush();
    await manager.update(Run, { id }, { survey: surveyor.result() });
  }
}
