import {
  subscriptionRoutes as routes,
  type BillingAccount,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { Reconciliation } from '../reconciliation/reconciliation';
import { failingWith } from '../stripe/stripe-api';
import { CardChanges } from './card-changes';
import { Subscribing } from './subscribing';
import { Subscriptions } from './subscriptions';

const SIGN_UP_FAILED = 'Erreur lors du paiement';
const NO_ANSWER = 'Notre service de paiement ne répond pas. Veuillez réessayer.';

@Controller()
export class SubscriptionsController {
  constructor(
    private readonly subscriptions: Subscriptions,
    private readonly subscribing: Subscribing,
    private readonly cards: CardChanges,
    private readonly reconciliation: Reconciliation,
  ) {}

  @Endpoint(routes.getSubscription)
  get(@Caller() { providerId }: Professional): Promise<BillingAccount> {
    return this.subscriptions.account(providerId);
  }

  @Endpoint(routes.subscribe)
  async subscribe(
    @Caller() { providerId }: Professional,
    @Input() { body }: InputOf<typeof routes.subscribe>,
  ): Promise<{ url: string }> {
    const url = this.subscribing.open(providerId, body);
    return { url: await (body.returnTo === 'sign-up' ? failingWith(SIGN_UP_FAILED, url) : url) };
  }

  @Endpoint(routes.changeCard)
  async changeCard(@Caller() { providerId }: Professional): Promise<{ url: string }> {
    return { url: await failingWith(NO_ANSWER, this.cards.open(providerId)) };
  }

  @Endpoint(routes.cancelSubscription)
  cancel(@Caller() { providerId }: Professional): Promise<BillingAccount> {
    return failingWith(NO_ANSWER, this.subscriptions.cancel(providerId));
  }

  @Endpoint(routes.keepSubscription)
  keep(@Caller() { providerId }: Professional): Promise<BillingAccount> {
    return failingWith(NO_ANSWER, this.subscriptions.keep(providerId));
  }

  @Endpoint(routes.confirmPayments)
  async confirm(@Caller() { providerId }: Professional): Promise<BillingAccount> {
    await failingWith(NO_ANSWER, this.reconciliation.reconcile(providerId));
    return this.subscriptions.account(providerId);
  }
}
