import type { EventData } from '@belle-heure/contracts';
import { findReplica, OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { ErasedAccount } from '../rights/erased-account.entity';
import { WITHOUT_CLIENT } from '../rights/without-client';
import { newsOf } from './booking-news';
import { BookingReplica } from './booking-replica.entity';
import { Notifier, type Recipient } from './notifier';
import type { Booking } from './templates/booking-details';

const HOUR_MS = 3_600_000;
/** Time for the other events of a batch to be handled, since they come in any order. */
const BATCH_SECONDS = 1;

function clientOf({ client: { accountId, email } }: Booking): Recipient {
  return accountId ? { accountId } : { address: email };
}

function hoursAfter(instant: string, hours: number): Date {
  return new Date(Date.parse(instant) + hours * HOUR_MS);
}

export async function forOwner<State extends Booking>(
  manager: EntityManager,
  booking: State,
): Promise<State> {
  const { accountId } = booking.client;
  const erased = accountId !== null && (await manager.existsBy(ErasedAccount, { id: accountId }));
  return { ...booking, ...(erased && WITHOUT_CLIENT) };
}

@Injectable()
export class BookingNotices {
  constructor(private readonly notifier: Notifier) {}

  @OnEvent('booking.booking.changed')
  async changed(
    manager: EntityManager,
    { id, version, state: booking }: EventData<'booking.booking.changed'>,
  ): Promise<void> {
    const known = await findReplica(manager, BookingReplica, id);
    const state = booking && { status: booking.status, startsAt: booking.startsAt };
    await saveReplica(manager, BookingReplica, { id, version, state });
    const news = booking && newsOf(booking);
    if (!news) return;
    const notice = {
      cause: id,
      version,
      data: { news, booking },
      // A request may expire at its very start, and its client should still learn why.
      expiresAt: hoursAfter(booking.endsAt, booking.status === 'cancelled' ? 24 : 0),
      delaySeconds: version > (known?.version ?? 0) + 1 ? BATCH_SECONDS : 0,
    };
    await this.notifier.queue(manager, 'booking-for-client', { ...notice, to: clientOf(booking) });
    if (booking.lastChange.by === 'professional') return;
    const to = { providerId: booking.providerId };
    const data = { news, booking: await forOwner(manager, booking) };
    await this.notifier.queue(manager, 'booking-for-owner', { ...notice, to, data });
  }

  @OnEvent('booking.booking.deleted')
  async deleted(
    manager: EntityManager,
    { id, version, state: booking, at }: EventData<'booking.booking.deleted'>,
  ): Promise<void> {
    if (booking.status === 'cancelled' || booking.deposit?.outcome === 'void') return;
    const notice = { cause: id, version };
    await this.notifier.queue(manager, 'deleted-booking-for-client', {
      ...notice,
      to: clientOf(booking),
      data: { booking, at },
    });
    await this.notifier.queue(manager, 'deleted-booking-for-owner', {
      ...notice,
      to: { providerId: booking.providerId },
      data: { booking: await forOwner(manager, booking), at },
    });
  }

  @OnEvent('booking.reminder.due')
  async reminderDue(
    manager: EntityManager,
    { id, version, state: booking }: EventData<'booking.reminder.due'>,
  ): Promise<void> {
    const notice = { cause: id, version, data: booking, delaySeconds: BATCH_SECONDS };
    await this.notifier.queue(manager, 'reminder-mail', {
      ...notice,
      to: clientOf(booking),
      expiresAt: booking.startsAt,
    });
    await this.notifier.queue(manager, 'reminder-sms', {
      ...notice,
      to: { accountId: booking.client.accountId, address: booking.client.phone },
      expiresAt: hoursAfter(booking.startsAt, -1),
    });
  }

  @OnEvent('booking.review-invitation.due')
  reviewDue(
    manager: EntityManager,
    { id, version, state: booking }: EventData<'booking.review-invitation.due'>,
  ): Promise<void> {
    const notice = { cause: id, version, to: clientOf(booking), data: booking };
    return this.notifier.queue(manager, 'review-invitation', notice);
  }
}
