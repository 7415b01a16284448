import { Clock, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { withAgendaLock } from '../agenda/agenda-lock';
import { openAgenda } from '../agenda/open-agenda';
import type { LockedFile } from './client-file';

/** Writes to records and cards under the agenda's lock, since bookings write to them too. */
@Injectable()
export class FileWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async write<Result>(
    pro: Professional,
    work: (file: LockedFile) => Promise<Result>,
  ): Promise<Result> {
    if (pro.providerRole === 'owner') await openAgenda(this.dataSource.manager, pro);
    return withAgendaLock(this.dataSource, pro.providerId, (manager) =>
      work({ manager, salon: { id: pro.providerId }, now: this.clock.now() }),
    );
  }
}
