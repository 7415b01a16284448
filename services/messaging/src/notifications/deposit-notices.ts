import type { EventData } from '@belle-heure/contracts';
import { OnEvent } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { forOwner } from './booking-notices';
import { Notifier } from './notifier';

/** What a booking's own mails leave unsaid about its deposit. */
@Injectable()
export class DepositNotices {
  constructor(private readonly notifier: Notifier) {}

  @OnEvent('booking.booking.changed')
  async decided(
    manager: EntityManager,
    { id, version, state: booking }: EventData<'booking.booking.changed'>,
  ): Promise<void> {
    if (!booking?.deposit || booking.silent || booking.previous?.status === booking.status) return;
    const { deposit, status, client, providerId } = booking;
    if (deposit.reason === 'no_show') {
      const to = { accountId: client.accountId };
      await this.notifier.queue(manager, 'deposit-kept', { cause: id, version, to, data: booking });
    } else if (deposit.reason === 'salon_cancelled' && status === 'cancelled') {
      // No version: the debt is one, even if the booking is revived and cancelled again.
      const notice = { cause: id, to: { providerId }, data: await forOwner(manager, booking) };
      await this.notifier.queue(manager, 'deposit-owed', notice);
    }
  }

  @OnEvent('billing.deposit.changed')
  async refundChanged(
    manager: EntityManager,
    { id, version, state }: EventData<'billing.deposit.changed'>,
  ): Promise<void> {
    const { news, accountId, providerId } = state;
    if (!news) return;
    const notice = { cause: id, version, data: { ...state, accountId: null } };
    await this.notifier.queue(manager, 'deposit-refund', { ...notice, to: { accountId } });
    if (news !== 'refund-failed') return;
    await this.notifier.queue(manager, 'deposit-refund-failed', { ...notice, to: { providerId } });
  }
}
