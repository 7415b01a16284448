import {
  NEWSLETTER_CONSENT,
  type NewsletterSubscription,
  type Page,
  type Paging,
} from '@belle-heure/contracts';
import { Clock, pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { Subscription } from './subscription.entity';

@Injectable()
export class NewsletterService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** The first consent is the one kept: anyone can type an address, and must not alter its proof. */
  async subscribe(email: string): Promise<void> {
    await this.dataSource
      .createQueryBuilder()
      .insert()
      .into(Subscription)
      .values({
        id: randomUUID(),
        email,
        consentWording: NEWSLETTER_CONSENT,
        consentedAt: this.clock.now(),
      })
      .orIgnore()
      .execute();
  }

  async list(paging: Paging): Promise<Page<NewsletterSubscription>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(Subscription, {
      order: { consentedAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    const items = rows.map((row) => ({ ...row, consentedAt: row.consentedAt.toISOString() }));
    return toPage(items, total, paging);
  }

  async delete(id: string): Promise<void> {
    await this.dataSource.manager.delete(Subscription, { id });
  }
}
