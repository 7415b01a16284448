import { Clock, EventPublisher, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, type EntityManager } from 'typeorm';
import { Customer, lockCustomer } from '../customers/customer.entity';
import { amountDue } from '../payments/amount-due';
import { newsOf } from './news';
import { Notices } from '../notices/notices';
import { currentSubscription, type Subscription } from './subscription.entity';
import { graceEnd, standingOf } from './terms';

const ROUND_SIZE = 100;

/** Publishes where an establishment stands. As a sweep, it ends the grace periods that are over. */
@Injectable()
export class Standings implements Sweep {
  readonly everyMs = 2000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly notices: Notices,
    private readonly clock: Clock,
  ) {}

  /** `customer` is locked, and `former` was its subscription when it was. */
  async restate(
    manager: EntityManager,
    customer: Customer,
    former: Subscription | null,
  ): Promise<void> {
    const { providerId } = customer;
    const subscription = await currentSubscription(manager, providerId);
    const standing = standingOf(subscription, this.clock.now());
    const changed = standing !== customer.standing;
    const version = customer.version + Number(changed);
    const graceEndsAt = subscription && standing === 'grace' ? graceEnd(subscription) : null;
    await manager.update(Customer, providerId, { standing, version, graceEndsAt });
    if (changed) {
      const event = { id: providerId, version, state: { standing } };
      await this.events.publish(manager, 'billing.subscription.changed', event);
    }
    const before = { standing: customer.standing, subscription: former };
    const dueCents = subscription ? await amountDue(manager, subscription) : 0;
    for (const news of newsOf(before, { standing, subscription }, dueCents)) {
      await this.notices.issue(manager, providerId, news);
    }
  }

  async run(): Promise<void> {
    const due = await this.dataSource.manager.find(Customer, {
      where: { graceEndsAt: LessThanOrEqual(this.clock.now()) },
      take: ROUND_SIZE,
    });
    for (const { providerId } of due) {
      await this.dataSource.transaction(async (manager) => {
        const customer = await lockCustomer(manager, providerId);
        await this.restate(manager, customer, await currentSubscription(manager, providerId));
      });
    }
  }
}
