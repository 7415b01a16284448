import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, MoreThan, Not } from 'typeorm';
import { Checkouts } from '../checkouts/checkouts';
import { Customer } from '../customers/customer.entity';
import { Payment } from '../payments/payment.entity';
import { Refunds } from '../payments/refunds';
import { Mirror } from '../reconciliation/mirror';
import { Reconciliation } from '../reconciliation/reconciliation';
import { StripeApi } from '../stripe/stripe-api';
import { Subscription } from '../subscriptions/subscription.entity';
import { endOffers } from './end-offers';
import { ErasedAccount } from './erased-account.entity';

/** Ends a closed establishment's dealings with Stripe. Reconciliation repeats it until it is done. */
@Injectable()
export class StripeClosure {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly checkouts: Checkouts,
    private readonly mirror: Mirror,
    private readonly refunds: Refunds,
    private readonly clock: Clock,
    reconciliation: Reconciliation,
  ) {
    reconciliation.join((providerId) => this.finish(providerId));
  }

  private async finish(providerId: string): Promise<void> {
    const { manager } = this.dataSource;
    const closure = await manager.findOneBy(ErasedAccount, { providerId });
    if (!closure) return;
    for (const page of await this.checkouts.unsettled(providerId)) await this.checkouts.close(page);
    // One of those pages may just have been paid.
    await endOffers(manager, providerId, this.clock.now());
    for (const { id } of await manager.findBy(Subscription, { providerId, phase: Not('ended') })) {
      await this.stripe.call((stripe) => stripe.subscriptions.cancel(id));
      await this.mirror.refresh(providerId);
    }
    await this.refundSince(providerId, closure.erasedAt);
    await this.forgetCards(providerId);
  }

  /** A page left open, or a renewal that came before Stripe could be reached, bought nothing. */
  private async refundSince(providerId: string, closedAt: Date): Promise<void> {
    const late = await this.dataSource.manager.findBy(Payment, {
      providerId,
      status: 'paid',
      issuedAt: MoreThan(closedAt),
      refundedCents: 0,
    });
    for (const { paymentIntentId } of late) {
      if (paymentIntentId) await this.refunds.refund(providerId, paymentIntentId);
    }
  }

  private async forgetCards(providerId: string): Promise<void> {
    const { stripeId } = await this.dataSource.manager.findOneByOrFail(Customer, { providerId });
    const cards = await this.stripe.all((stripe) =>
      stripe.paymentMethods.list({ customer: stripeId }),
    );
    for (const { id } of cards)
      await this.stripe.call((stripe) => stripe.paymentMethods.detach(id));
    if (cards.length > 0) await this.mirror.refresh(providerId);
  }
}
