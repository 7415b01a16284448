import type {
  ImportChoices,
  ImportQuestions,
  ImportRun,
  Page,
  Paging,
} from '@belle-heure/contracts';
import {
  ApiError,
  EventPublisher,
  pageWindow,
  toPage,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, Not } from 'typeorm';
import { FileWriter } from '../clients/file-writer';
import { requireDailyRoom } from './drafts.service';
import { Run } from './import-run.entity';
import { findRun, toImportRun } from './import-views';
import { questionsOf } from './questions';
import { startRun } from './start-run';
import { beginUndoing } from './undoing/undo-run';

@Injectable()
export class ImportsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: FileWriter,
    private readonly events: EventPublisher,
  ) {}

  async list({ providerId }: Professional, paging: Paging): Promise<Page<ImportRun>> {
    const [runs, total] = await this.dataSource.manager.findAndCount(Run, {
      where: { providerId, status: Not('draft') },
      order: { createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    return toPage(runs.map(toImportRun), total, paging);
  }

  async get({ providerId }: Professional, id: string): Promise<ImportRun> {
    return toImportRun(await findRun(this.dataSource.manager, providerId, id));
  }

  async questions({ providerId }: Professional, id: string): Promise<ImportQuestions> {
    const { manager } = this.dataSource;
    return questionsOf(manager, await findRun(manager, providerId, id));
  }

  start(pro: Professional, id: string, choices: ImportChoices): Promise<ImportRun> {
    return this.writer.write(pro, async (file) => {
      const run = await findRun(file.manager, pro.providerId, id);
      if (run.status === 'draft') {
        await requireDailyRoom(file.manager, pro.providerId, file.now);
        await startRun({ ...file, run, events: this.events }, pro, choices);
      }
      return toImportRun(run);
    });
  }

  undo(pro: Professional, id: string): Promise<ImportRun> {
    return this.writer.write(pro, async (file) => {
      const run = await findRun(file.manager, pro.providerId, id);
      if (run.status === 'draft') {
        throw new ApiError(409, 'import_not_started', 'Cet import n’a pas été lancé.');
      }
      if (run.status !== 'undoing') await beginUndoing(file, run);
      return toImportRun(run);
    });
  }
}
