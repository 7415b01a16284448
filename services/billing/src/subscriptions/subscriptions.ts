import type { BillingAccount } from '@belle-heure/contracts';
import { ApiError, Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { amountDue } from '../payments/amount-due';
import { Mirror } from '../reconciliation/mirror';
import { StripeApi } from '../stripe/stripe-api';
import { secondsOf } from '../stripe/stripe-values';
import { subscriptionView } from './subscription-view';
import { currentSubscription, isLive, type Subscription } from './subscription.entity';
import { earliestEnd, standingOf } from './terms';

@Injectable()
export class Subscriptions {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly mirror: Mirror,
    private readonly clock: Clock,
  ) {}

  /** From our copy alone, so that it answers while Stripe is down. */
  async account(providerId: string): Promise<BillingAccount> {
    const { manager } = this.dataSource;
    const row = await currentSubscription(manager, providerId);
    return {
      standing: standingOf(row, this.clock.now()),
      subscription: row && subscriptionView(row, await amountDue(manager, row)),
    };
  }

  /** The subscription that has not ended, as Stripe has it now. */
  async live(providerId: string): Promise<Subscription | null> {
    await this.mirror.refresh(providerId);
    const current = await currentSubscription(this.dataSource.manager, providerId);
    return current && isLive(current) ? current : null;
  }

  async liveOrRefuse(providerId: string): Promise<Subscription> {
    const subscription = await this.live(providerId);
    if (subscription) return subscription;
    throw new ApiError(409, 'no_subscription', 'Aucun abonnement actif trouvé.');
  }

  async cancel(providerId: string): Promise<BillingAccount> {
    const subscription = await this.liveOrRefuse(providerId);
    if (!subscription.cancelAt) await this.endAt(subscription, earliestEnd(subscription));
    return this.account(providerId);
  }

  async keep(providerId: string): Promise<BillingAccount> {
    const subscription = await this.liveOrRefuse(providerId);
    if (subscription.cancelAt) await this.endAt(subscription, null);
    return this.account(providerId);
  }

  private async endAt({ id, providerId }: Subscription, end: Date | null): Promise<void> {
    await this.stripe.call((stripe) =>
      stripe.subscriptions.update(id, {
        cancel_at: end ? secondsOf(end) : '',
        proration_behavior: 'none',
      }),
    );
    await this.mirror.refresh(providerId);
  }
}
