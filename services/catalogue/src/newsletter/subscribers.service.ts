import {
  ADMIN_TIME_ZONE,
  oneClickUnsubscribePath,
  unsubscribePath,
  type AdminPage,
  type NewsletterSubscription,
  type Paging,
  type SubscribersQuery,
} from '@belle-heure/contracts';
import {
  adminPage,
  ApiError,
  AuditLog,
  csvInstant,
  SETTINGS,
  whereFound,
  type Actor,
  type AdminList,
  type CsvColumns,
} from '@belle-heure/service-kit';
import { Inject, Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import type { CatalogueSettings } from '../config';
import { Subscription } from './subscription.entity';

const COLUMNS: CsvColumns<NewsletterSubscription> = {
  Email: ({ email }) => email,
  'Date de l’accord': ({ consentedAt }) => csvInstant(consentedAt, ADMIN_TIME_ZONE),
  'Texte accepté': ({ consentWording }) => consentWording,
  'Lien de désinscription': ({ unsubscribeUrl }) => unsubscribeUrl,
  'Désinscription en un clic': ({ oneClickUrl }) => oneClickUrl,
};

/** The newsletter's subscriptions as admins read them. */
@Injectable()
export class SubscribersService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audit: AuditLog,
    @Inject(SETTINGS) private readonly settings: CatalogueSettings,
  ) {}

  list(query: SubscribersQuery & Paging): Promise<AdminPage<NewsletterSubscription>> {
    return adminPage(this.found(query), query);
  }

  export(admin: Actor, query: SubscribersQuery): Promise<StreamableFile> {
    return this.audit.export(admin, 'Newsletter', this.found(query), COLUMNS);
  }

  delete(admin: Actor, id: string, reason?: string | null): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const { affected } = await manager.delete(Subscription, id);
      if (!affected)
        throw new ApiError(404, 'subscriber_not_found', 'Cette inscription n’existe pas.');
      const about = { targetId: id, subject: 'Newsletter', reason };
      await this.audit.record(manager, admin, { action: 'subscriber.deleted', ...about });
    });
  }

  private found({ search, direction }: SubscribersQuery): AdminList<NewsletterSubscription> {
    const all = this.dataSource.createQueryBuilder(Subscription, 'subscription');
    const rows = whereFound(all, 'search_text', search);
    return { rows, orderBy: 'consented_at', direction, describe: (ids) => this.describe(ids) };
  }

  private async describe(ids: string[]): Promise<NewsletterSubscription[]> {
    const site = this.settings.PUBLIC_URL;
    const rows = await this.dataSource.manager.findBy(Subscription, { id: In(ids) });
    return rows.map(({ unsubscribeToken, consentedAt, searchText, ...row }) => ({
      ...row,
      consentedAt: consentedAt.toISOString(),
      unsubscribeUrl: site + unsubscribePath(unsubscribeToken),
      oneClickUrl: site + oneClickUnsubscribePath(unsubscribeToken),
    }));
  }
}
