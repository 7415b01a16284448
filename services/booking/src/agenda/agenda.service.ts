import type {
  AgendaSettings,
  bookingProRoutes,
  EventData,
  InputOf,
  PublicAgenda,
} from '@belle-heure/contracts';
import { ApiError, Clock, OnEvent, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { bookableDates } from '../availability/slots';
import { Agenda } from './agenda.entity';
import { loadCalendar } from './calendar';
import { closuresPeriod, comingClosures } from './coming-closures';
import { openAgenda } from './open-agenda';
import { combinedHours } from './opening-hours';
import { PlanningWriter } from './planning-writer';
import { findSalons } from './salon';
import { DepositPolicies } from '../deposits/deposit-policies';

type AgendaChanges = InputOf<typeof bookingProRoutes.updateOwnAgenda>['body'];

@Injectable()
export class AgendaService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly writer: PlanningWriter,
    private readonly deposits: DepositPolicies,
    private readonly clock: Clock,
  ) {}

  @OnEvent('identity.provider.registered')
  async register(
    manager: EntityManager,
    { id, state }: EventData<'identity.provider.registered'>,
  ): Promise<void> {
    if (state) await openAgenda(manager, { providerId: id, ...state.owner });
  }

  async getListed(id: string): Promise<PublicAgenda> {
    const [salon] = await findSalons(this.dataSource.manager, [id]);
    if (!salon?.listed) {
      throw new ApiError(404, 'establishment_not_found', 'Établissement non trouvé');
    }
    const team = salon.staff.filter(({ active }) => active);
    const { instantConfirmation, requestExpiryHours, changeCutoffHours } = salon.policy;
    const dates = bookableDates(salon, this.clock.now());
    const calendar = await loadCalendar(
      this.dataSource.manager,
      salon,
      closuresPeriod(dates.today),
    );
    return {
      timeZone: salon.timeZone,
      ...dates,
      hours: combinedHours(team),
      closures: comingClosures(calendar, team, dates.today),
      staff: team.map(({ id, name }) => ({ id, name })),
      asksDeposits: await this.deposits.areInForce(id),
      policy: { instantConfirmation, requestExpiryHours, changeCutoffHours },
    };
  }

  async getOwn(pro: Professional): Promise<AgendaSettings> {
    const { manager } = this.dataSource;
    await openAgenda(manager, pro);
    const { hours, policy } = await manager.findOneByOrFail(Agenda, { id: pro.providerId });
    return { hours, policy };
  }

  updateOwn(pro: Professional, changes: AgendaChanges): Promise<AgendaSettings> {
    return this.writer.write(pro, async (manager) => {
      const where = { id: pro.providerId };
      const { hours, policy } = await manager.findOneByOrFail(Agenda, where);
      const settings = { hours: changes.hours ?? hours, policy: { ...policy, ...changes.policy } };
      await manager.update(Agenda, where, settings);
      return settings;
    });
  }
}
