import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Payment } from '../payments/payment.entity';
import { Refunds } from '../payments/refunds';
import { Mirror } from '../reconciliation/mirror';
import { Reconciliation } from '../reconciliation/reconciliation';
import { StripeApi, tolerateRefusal } from '../stripe/stripe-api';
import { Subscription } from './subscription.entity';

/** Should Stripe ever hold two subscriptions for one establishment, undoes the second. */
@Injectable()
export class Duplicates {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly mirror: Mirror,
    private readonly refunds: Refunds,
    reconciliation: Reconciliation,
  ) {
    reconciliation.join((providerId) => this.undo(providerId));
  }

  private async undo(providerId: string): Promise<void> {
    const { manager } = this.dataSource;
    const duplicates = await manager.findBy(Subscription, { providerId, duplicate: true });
    for (const { id, phase } of duplicates) {
      if (phase !== 'ended') {
        await this.stripe.call((stripe) => stripe.subscriptions.cancel(id).catch(tolerateRefusal));
        await this.mirror.refresh(providerId);
      }
      const paid = await manager.findBy(Payment, { providerId, subscriptionId: id });
      for (const { paymentIntentId, refundedCents } of paid) {
        if (paymentIntentId && refundedCents === 0) {
          await this.refunds.refund(providerId, paymentIntentId);
        }
      }
    }
  }
}
