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
import { withAgendaLock } from './agenda-lock';
import { Agenda } from './agenda.entity';
import { openAgenda } from './open-agenda';
import { combinedHours } from './opening-hours';
import { findSalons } from './salon';

type AgendaChanges = InputOf<typeof bookingProRoutes.updateOwnAgenda>['body'];

@Injectable()
export class AgendaService {
  constructor(
    private readonly dataSource: DataSource,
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
    return {
      timeZone: salon.timeZone,
      ...bookableDates(salon, this.clock.now()),
      hours: combinedHours(team),
      staff: team.map(({ id, name }) => ({ id, name })),
      policy: { instantConfirmation, requestExpiryHours, changeCutoffHours },
    };
  }

  async getOwn(pro: Professional): Promise<AgendaSettings> {
    const { manager } = this.dataSource;
    await openAgenda(manager, pro);
    const { hours, policy } = await manager.findOneByOrFail(Agenda, { id: pro.providerId });
    return { hours, policy };
  }

  async updateOwn(pro: Professional, changes: AgendaChanges): Promise<AgendaSettings> {
    await openAgenda(this.dataSource.manager, pro);
    return withAgendaLock(this.dataSource, pro.providerId, async (manager) => {
      const where = { id: pro.providerId };
      const { hours, policy } = await manager.findOneByOrFail(Agenda, where);
      const settings = { hours: changes.hours ?? hours, policy: { ...policy, ...changes.policy } };
      await manager.update(Agenda, where, settings);
      return settings;
    });
  }
}
