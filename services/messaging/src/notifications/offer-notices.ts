import type { EventData } from '@belle-heure/contracts';
import { OnEvent } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Notifier } from './notifier';

@Injectable()
export class OfferNotices {
  constructor(private readonly notifier: Notifier) {}

  @OnEvent('booking.offer.made')
  async made(manager: EntityManager, offer: EventData<'booking.offer.made'>): Promise<void> {
    const { accountId, phone } = offer.client;
    const notice = { cause: offer.id, data: offer, expiresAt: offer.expiresAt };
    await this.notifier.queue(manager, 'offer-mail', { ...notice, to: { accountId } });
    await this.notifier.queue(manager, 'offer-sms', {
      ...notice,
      to: { accountId, address: phone },
    });
  }
}
