import type { EventData } from '@belle-heure/contracts';
import {
  AccountEraser,
  Clock,
  lockAddress,
  OnEvent,
  saveReplica,
  type ErasedPerson,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Application } from '../careers/application.entity';
import { Favourite } from '../favourites/favourite.entity';
import { NewsletterRequest } from '../newsletter/request.entity';
import { Subscription } from '../newsletter/subscription.entity';
import { recountRatings } from '../reviews/recount-ratings';
import { ReviewReport } from '../reviews/review-report.entity';
import { StoredReview } from '../reviews/review.entity';
import { AccountReplica } from './account-replica.entity';
import { Closure } from './closure';
import { ErasedAccount } from './erased-account.entity';

/** The replicas of bookings are left to booking, which announces an anonymous version of each. */
@Injectable()
export class CatalogueEraser extends AccountEraser {
  constructor(
    dataSource: DataSource,
    clock: Clock,
    private readonly closure: Closure,
  ) {
    super('catalogue', ErasedAccount, dataSource, clock);
  }

  @OnEvent('identity.account.changed')
  changed(manager: EntityManager, event: EventData<'identity.account.changed'>): Promise<void> {
    const { state: all } = event;
    const state = all && { verifiedEmail: all.emailVerified ? all.email : null };
    return saveReplica(manager, AccountReplica, { ...event, state });
  }

  @OnEvent('identity.account.deleted')
  deleted(manager: EntityManager, event: EventData<'identity.account.deleted'>): Promise<void> {
    return this.begin(manager, event);
  }

  protected async erase(manager: EntityManager, person: ErasedPerson): Promise<void> {
    const { accountId, providerId, verifiedEmail: email } = person;
    if (providerId) await this.closure.close(manager, providerId);
    await manager.delete(Favourite, { accountId });
    await manager.delete(ReviewReport, { reporterId: accountId });

    // In one order, since each recount locks its establishment.
    const order = { providerId: 'ASC' } as const;
    const reviews = await manager.find(StoredReview, { where: { accountId }, order });
    for (const review of reviews) {
      await manager.delete(StoredReview, review.id);
      await recountRatings(manager, review);
    }

    if (email === null) return;
    await lockAddress(manager, email);
    await manager.delete(NewsletterRequest, { email });
    await manager.delete(Subscription, { email });
    await manager.delete(Application, { email });
  }
}
