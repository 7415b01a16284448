import type { EventData } from '@belle-heure/contracts';
import { OnEvent, type Delivery } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DepositLedger } from './deposit-ledger';
import { StoredDeposit } from './deposit.entity';

/** Copies what booking decides for each deposit. The sweep then acts on it. */
@Injectable()
export class BookingDecisions {
  constructor(private readonly ledger: DepositLedger) {}

  /** A deletion's tombstone says nothing of the money: the event that goes with it does. */
  @OnEvent('booking.booking.changed')
  async changed(
    manager: EntityManager,
    { id, version, state }: EventData<'booking.booking.changed'>,
    { rebuilding }: Delivery,
  ): Promise<void> {
    if (state) return this.follow(manager, { id, version, state });
    if (!rebuilding || !(await manager.existsBy(StoredDeposit, { id }))) return;
    // That event was lost.
    const deposit = await this.ledger.lock(manager, id);
    if (deposit.outcome !== 'awaited' && deposit.outcome !== 'held') return;
    await this.ledger.change(manager, deposit, { outcome: 'returned' });
  }

  @OnEvent('booking.booking.deleted')
  async follow(
    manager: EntityManager,
    { id, version, state }: Omit<EventData<'booking.booking.deleted'>, 'at'>,
  ): Promise<void> {
    if (!state.deposit) return;
    const { amountCents, payBy, outcome } = state.deposit;
    const { providerId, client, startsAt, timeZone } = state;
    const title = state.lines.map((line) => line.title).join(' + ');
    const deposit = await this.ledger.enter(manager, {
      bookingId: id,
      providerId,
      accountId: client.accountId,
      amountCents,
      payBy,
      establishment: state.provider.name,
      title,
      startsAt,
      timeZone,
    });
    if (version <= deposit.bookingVersion) return;
    const changes = { outcome, title, startsAt: new Date(startsAt), bookingVersion: version };
    await this.ledger.change(manager, deposit, changes);
  }
}
