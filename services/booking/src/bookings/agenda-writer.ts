import { Clock, Silence, violatedConstraint } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, type EntityManager } from 'typeorm';
import { withAgendaLock } from '../agenda/agenda-lock';
import { loadSalon } from '../agenda/salon';
import { slotUnavailable } from '../refusals';
import { OfferDispatcher } from '../waiting-list/offer-dispatcher';
import { lockLine, wakeLine } from '../waiting-list/waiting-line';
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
    private readonly offers: OfferDispatcher,
    private readonly silence: Silence,
    private readonly clock: Clock,
  ) {}

  /**
   * `work` finds the agenda with its lapsed requests already cancelled, and their time free.
   * Whatever it frees is held for the waiting list before anybody else can see it.
   */
  async write<Result>(
    providerId: string,
    work: (agenda: LockedAgenda) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await withAgendaLock(this.dataSource, providerId, async (manager) => {
        const { agenda, awaited } = await this.enter(manager, providerId);
        const result = await work(agenda);
        if (awaited) await this.offers.serve(agenda);
        return result;
      });
    } catch (error) {
      throw violatedConstraint(error) === 'busy_range_no_overlap' ? slotUnavailable([]) : error;
    }
  }

  /** For a transaction that already holds the agenda's lock. */
  async open(manager: EntityManager, providerId: string): Promise<LockedAgenda> {
    const { agenda, awaited } = await this.enter(manager, providerId);
    if (awaited) await wakeLine(manager, providerId);
    return agenda;
  }

  /** `awaited` says whether anyone is on its waiting list. */
  private async enter(
    manager: EntityManager,
    providerId: string,
  ): Promise<{ agenda: LockedAgenda; awaited: boolean }> {
    const [lineDueAt, salon, firstExpiry] = await Promise.all([
      lockLine(manager, providerId),
      loadSalon(manager, providerId),
      firstExpiryOf(manager, providerId),
    ]);
    const [now, silent] = [this.clock.now(), this.silence.isOn()];
    const agenda = new LockedAgenda(manager, salon, now, this.announcer, silent);
    const freed = firstExpiry !== null && firstExpiry <= now && (await expireRequests(agenda));
    // This also removes lapsed offers' ranges, which the exclusion constraint would still count.
    if (lineDueAt && (freed || lineDueAt <= now)) await this.offers.serve(agenda);
    return { agenda, awaited: lineDueAt !== null };
  }
}

async function firstExpiryOf(manager: EntityManager, providerId: string): Promise<Date | null> {
  const [{ first }] = await manager.query<[{ first: Date | null }]>(
    `SELECT min(expires_at) AS first FROM booking.booking
     WHERE provider_id = $1 AND expires_at IS NOT NULL`,
    [providerId],
  );
  return first;
}

/** True if there was any. */
async function expireRequests(agenda: LockedAgenda): Promise<boolean> {
  const lapsed = await agenda.manager.findBy(Booking, {
    providerId: agenda.salon.id,
    expiresAt: LessThanOrEqual(agenda.now),
  });
  for (const booking of lapsed) await changeStatus(agenda, booking, 'cancelled', SYSTEM);
  return lapsed.length > 0;
}
