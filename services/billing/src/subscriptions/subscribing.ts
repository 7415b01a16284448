import type { InputOf, subscriptionRoutes } from '@belle-heure/contracts';
import { ApiError, Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Checkouts } from '../checkouts/checkouts';
import { Referrals } from '../referrals/referrals';
import { addMonths } from '../stripe/stripe-values';
import { currentSubscription } from './subscription.entity';
import { Subscriptions } from './subscriptions';

type Order = InputOf<typeof subscriptionRoutes.subscribe>['body'];

/** Opens a subscription's payment page, of which an establishment has only one that can be paid. */
@Injectable()
export class Subscribing {
  constructor(
    private readonly dataSource: DataSource,
    private readonly checkouts: Checkouts,
    private readonly subscriptions: Subscriptions,
    private readonly referrals: Referrals,
    private readonly clock: Clock,
  ) {
    // Stripe starts the subscription itself, and settling a page has already copied it.
    checkouts.register('subscription', { fulfil: () => Promise.resolve() });
  }

  async open(providerId: string, { plan, referralCode, returnTo }: Order): Promise<string> {
    await this.closeOthers(providerId);
    const isFirst = !(await currentSubscription(this.dataSource.manager, providerId));
    const isFree = isFirst && (await this.referrals.claim(providerId, referralCode));
    const checkout = await this.checkouts.open({
      providerId,
      purpose: 'subscription',
      offer: plan,
      returnTo: returnTo === 'dashboard' ? 'subscription' : returnTo,
      freeUntil: isFree ? addMonths(this.clock.now(), 1) : undefined,
    });
    // Another tab may have opened a page meanwhile. On a refusal, nobody learns this one's address.
    await this.closeOthers(providerId, checkout.rank);
    return checkout.url;
  }

  private async closeOthers(providerId: string, before?: number): Promise<void> {
    const outcomes = await this.checkouts.closeAll(providerId, 'subscription', before);
    if (outcomes.includes('processing')) {
      const message = 'Un paiement est déjà en cours de validation pour votre abonnement.';
      throw new ApiError(409, 'already_subscribed', message);
    }
    if (await this.subscriptions.live(providerId)) {
      throw new ApiError(409, 'already_subscribed', 'Vous avez déjà un abonnement.');
    }
  }
}
