import {
  oneClickUnsubscribePath,
  unsubscribePath,
  type NewsletterSubscription,
  type Page,
  type Paging,
} from '@belle-heure/contracts';
import { pageWindow, SETTINGS, toPage } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { CatalogueSettings } from '../config';
import { Subscription } from './subscription.entity';

@Injectable()
export class NewsletterService {
  constructor(
    private readonly dataSource: DataSource,
    @Inject(SETTINGS) private readonly settings: CatalogueSettings,
  ) {}

  async list(paging: Paging): Promise<Page<NewsletterSubscription>> {
    const [rows, total] = await this.dataSource.manager.findAndCount(Subscription, {
      order: { consentedAt: 'DESC', id: 'ASC' },
      ...pageWindow(paging),
    });
    const site = this.settings.PUBLIC_URL;
    const items = rows.map(({ unsubscribeToken, consentedAt, ...row }) => ({
      ...row,
      consentedAt: consentedAt.toISOString(),
      unsubscribeUrl: site + unsubscribePath(unsubscribeToken),
      oneClickUrl: site + oneClickUnsubscribePath(unsubscribeToken),
    }));
    return toPage(items, total, paging);
  }

  async unsubscribe(unsubscribeToken: string): Promise<void> {
    await this.dataSource.manager.delete(Subscription, { unsubscribeToken });
  }

  async delete(id: string): Promise<void> {
    await this.dataSource.manager.delete(Subscription, { id });
  }
}
