import { Clock, Silence, violatedConstraint } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, type EntityManager } from 'typeorm';
import { withAgendaLock } from '../agenda/agenda-lock';
import { loadSalon } from '../agenda/salon';
import { slotUnavailable } from '../refusals';
import { BookingAnnouncer } from './booking-announcer';
import { Booking } from './booking.entity';
import { changeStatus } from './change-status';
import { LockedAgenda, type Author } from './locked-agenda';

const SYSTEM: Author = { party: 'system', accountId: null };

/** The one way to create or change a booking. */
@Injectable()
export class AgendaWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly announcer: BookingAnnouncer,
    private readonly silence: Silence,
    private readonly clock: Clock,
  ) {}

  /** `work` finds the agenda with its lapsed requests already cancelled, and their time free. */
  async write<Result>(
    providerId: string,
    work: (agenda: LockedAgenda) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await withAgendaLock(this.dataSource, providerId, async (manager) =>
        work(await this.open(manager, providerId)),
      );
    } catch (error) {
      throw violatedConstraint(error) === 'busy_range_no_overlap' ? slotUnavailable([]) : error;
    }
  }

  /** For a transaction that already holds the agenda's lock. */
  async open(manager: EntityManager, providerId: string): Promise<LockedAgenda> {
    const salon = await loadSalon(manager, providerId);
    const [now, silent] = [this.clock.now(), this.silence.isOn()];
    const agenda = new LockedAgenda(manager, salon, now, this.announcer, silent);
    await expireRequests(agenda);
    return agenda;
  }
}

async function expireRequests(agenda: LockedAgenda): Promise<void> {
  const lapsed = await agenda.manager.findBy(Booking, {
    providerId: agenda.salon.id,
    expiresAt: LessThanOrEqual(agenda.now),
  });
  for (const booking of lapsed) await changeStatus(agenda, booking, 'cancelled', SYSTEM);
}
