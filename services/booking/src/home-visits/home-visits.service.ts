import {
  DEFAULT_HOME_VISIT_SETTINGS,
  type Address,
  type HomeVisitSettings,
  type HomeVisitTerms,
  type OwnHomeVisitSettings,
} from '@belle-heure/contracts';
import type { Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { openAgenda } from '../agenda/open-agenda';
import { findSalons } from '../agenda/salon';
import { establishmentNotFound } from '../refusals';
import { HomeAddresses, travelOf } from './home-addresses';

@Injectable()
export class HomeVisitsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly addresses: HomeAddresses,
  ) {}

  async getSettings({ providerId }: Professional): Promise<OwnHomeVisitSettings> {
    const agenda = await this.dataSource.manager.findOneBy(Agenda, { id: providerId });
    const settings = agenda?.homeVisits ?? null;
    return { ...(settings ?? DEFAULT_HOME_VISIT_SETTINGS), saved: settings !== null };
  }

  async saveSettings(
    pro: Professional,
    settings: HomeVisitSettings,
  ): Promise<OwnHomeVisitSettings> {
    const { manager } = this.dataSource;
    await openAgenda(manager, pro);
    await manager.update(Agenda, { id: pro.providerId }, { homeVisits: settings });
    return { ...settings, saved: true };
  }

  async checkAddress(providerId: string, address: Address): Promise<HomeVisitTerms> {
    const [salon] = await findSalons(this.dataSource.manager, [providerId]);
    if (!salon?.listed) throw establishmentNotFound();
    await this.addresses.requireServed(salon, address);
    return { radiusKm: salon.homeVisits?.radiusKm ?? null, feeCents: travelOf(salon).feeCents };
  }
}
