import type { BillingNotice } from '@belle-heure/contracts';
import { EventPublisher, Silence } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';

type Unaddressed<Notice> = Notice extends unknown ? Omit<Notice, 'id' | 'providerId'> : never;
export type News = Unaddressed<BillingNotice>;

@Injectable()
export class Notices {
  constructor(
    private readonly events: EventPublisher,
    private readonly silence: Silence,
  ) {}

  /** Call it in the transaction that makes the news true, and the owner is told once. */
  async issue(manager: EntityManager, providerId: string, news: News): Promise<void> {
    if (this.silence.isOn()) return;
    const notice = { ...news, id: randomUUID(), providerId };
    await this.events.publish(manager, 'billing.notice.issued', notice);
  }
}
