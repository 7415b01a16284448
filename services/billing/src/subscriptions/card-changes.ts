import { Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import { Checkouts } from '../checkouts/checkouts';
import { Payment } from '../payments/payment.entity';
import { Mirror } from '../reconciliation/mirror';
import { StripeApi, tolerateRefusal } from '../stripe/stripe-api';
import { idOf } from '../stripe/stripe-values';
import { Subscriptions } from './subscriptions';

@Injectable()
export class CardChanges {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly checkouts: Checkouts,
    private readonly subscriptions: Subscriptions,
    private readonly mirror: Mirror,
  ) {
    checkouts.register('card', {
      fulfil: ({ providerId }, session) => this.adopt(providerId, session),
    });
  }

  async open(providerId: string): Promise<string> {
    await this.subscriptions.liveOrRefuse(providerId);
    const purpose = 'card';
    const page = await this.checkouts.open({ providerId, purpose, returnTo: 'subscription' });
    // Settled late, an earlier page would bring its card back.
    await this.checkouts.closeEarlier(page);
    return page.url;
  }

  private async adopt(providerId: string, session: Stripe.Checkout.Session): Promise<void> {
    const subscription = await this.subscriptions.live(providerId);
    const intentId = idOf(session.setup_intent);
    if (!subscription || !intentId) return;
    const intent = await this.stripe.call((stripe) => stripe.setupIntents.retrieve(intentId));
    const card = idOf(intent.payment_method);
    if (!card || intent.status !== 'succeeded') return;
    await this.stripe.call(async (stripe) => {
      const { id, default_payment_method: current } = await stripe.subscriptions.retrieve(
        subscription.id,
      );
      // Each update causes an event, which would lead back here while the page is unsettled.
      if (idOf(current) !== card)
        await stripe.subscriptions.update(id, { default_payment_method: card });
    });
    const unpaid = await this.dataSource.manager.find(Payment, {
      where: { providerId, subscriptionId: subscription.id, status: 'open' },
      order: { issuedAt: 'ASC' },
    });
    for (const { id } of unpaid) {
      // Stripe refuses an invoice that has been paid meanwhile; a declined one stays due.
      await this.stripe.call((stripe) => stripe.invoices.pay(id).catch(tolerateRefusal));
    }
    await this.mirror.refresh(providerId);
  }
}
