import type { QuietPeriods } from '@belle-heure/contracts';
import type { Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { openAgenda } from '../agenda/open-agenda';

@Injectable()
export class QuietPeriodsService {
  constructor(private readonly dataSource: DataSource) {}

  async get({ providerId }: Professional): Promise<QuietPeriods> {
    const agenda = await this.dataSource.manager.findOneBy(Agenda, { id: providerId });
    return { periods: agenda?.quietPeriods ?? [] };
  }

  async save(pro: Professional, { periods }: QuietPeriods): Promise<QuietPeriods> {
    const { manager } = this.dataSource;
    await openAgenda(manager, pro);
    await manager.update(Agenda, { id: pro.providerId }, { quietPeriods: periods });
    return { periods };
  }
}
