import { Clock, EventPublisher, type Professional } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { wakeLine } from '../waiting-list/waiting-line';
import { withAgendaLock } from './agenda-lock';
import { openAgenda } from './open-agenda';
import { findComing, markStranded, uncovered } from './stranded-bookings';

/** The one way to change who works when, so that no change strands a booking unnoticed. */
@Injectable()
export class PlanningWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly clock: Clock,
  ) {}

  async write<Result>(
    pro: Professional,
    change: (manager: EntityManager) => Promise<Result>,
  ): Promise<Result> {
    const { providerId } = pro;
    await openAgenda(this.dataSource.manager, pro);
    return withAgendaLock(this.dataSource, providerId, async (manager) => {
      const bookings = await findComing(manager, providerId, this.clock.now());
      const before = await uncovered(manager, providerId, bookings);
      const result = await change(manager);
      const after = await uncovered(manager, providerId, bookings);
      await markStranded(manager, providerId, { before, after });
      await wakeLine(manager, providerId);
      await this.events.publish(manager, 'booking.agenda.changed', { id: providerId });
      return result;
    });
  }
}
