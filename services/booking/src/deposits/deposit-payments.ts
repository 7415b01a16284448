import type { EventData } from '@belle-heure/contracts';
import { OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { lockAgenda } from '../agenda/agenda-lock';
import { AgendaWriter } from '../bookings/agenda-writer';
import { expiryOf } from '../bookings/booking-status';
import { Booking } from '../bookings/booking.entity';
import { PayoutAccountReplica } from './payout-account.entity';

const LAPSED = { status: 'cancelled', cancelledBy: 'system', expiresAt: null } as const;

/** Follows billing, which alone knows what was paid. */
@Injectable()
export class DepositPayments {
  constructor(private readonly writer: AgendaWriter) {}

  @OnEvent('billing.payout-account.changed')
  accountChanged(
    manager: EntityManager,
    event: EventData<'billing.payout-account.changed'>,
  ): Promise<void> {
    return saveReplica(manager, PayoutAccountReplica, event);
  }

  /** A payment for a slot that is gone changes nothing here: billing sees `void`, and refunds. */
  @OnEvent('billing.deposit.changed')
  async paymentChanged(
    manager: EntityManager,
    { id, version, state }: EventData<'billing.deposit.changed'>,
  ): Promise<void> {
    const { providerId, refund, refundedCents } = state;
    if (!(await manager.existsBy(Booking, { id, providerId }))) return;
    await lockAgenda(manager, providerId);
    const agenda = await this.writer.open(manager, providerId);
    const booking = await manager.findOneBy(Booking, { id });
    if (!booking?.deposit || version < (booking.depositMoney?.version ?? 0)) return;
    await manager.update(Booking, { id }, { depositMoney: { version, refund, refundedCents } });
    if (booking.deposit.outcome !== 'awaited' || state.status === 'open') return;
    if (state.status === 'abandoned') {
      await agenda.change(booking, LAPSED, 'status_changed', { party: 'system', accountId: null });
      return;
    }
    const { policy } = agenda.salon;
    const status = policy.instantConfirmation ? 'confirmed' : 'pending';
    const changes: Partial<Booking> = {
      status,
      expiresAt: expiryOf({ status, startsAt: booking.startsAt }, policy, agenda.now),
      deposit: { ...booking.deposit, outcome: 'held' },
    };
    const author = { party: 'client', accountId: booking.accountId } as const;
    await agenda.change(booking, changes, 'status_changed', author);
  }
}
