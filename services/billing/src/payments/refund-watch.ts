import { Clock, type Sweep } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Reconciliation } from '../reconciliation/reconciliation';
import { StripeApi } from '../stripe/stripe-api';
import { idOf, secondsOf } from '../stripe/stripe-values';
import { Payment } from './payment.entity';
import { Refunds } from './refunds';

const LOOK_BACK_SECONDS = 30 * 86_400;

/** Finds the refunds that an operator made in Stripe, and whose events never came. */
@Injectable()
export class RefundWatch implements Sweep {
  readonly everyMs = 3_600_000;

  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly refunds: Refunds,
    private readonly reconciliation: Reconciliation,
    private readonly clock: Clock,
  ) {}

  async run(): Promise<void> {
    if (!this.stripe.isSetUp || !(await this.dataSource.manager.exists(Payment))) return;
    const created = { gte: secondsOf(this.clock.now()) - LOOK_BACK_SECONDS };
    const recent = await this.stripe.all((stripe) => stripe.refunds.list({ created, limit: 100 }));
    for (const paymentIntentId of recent.flatMap((refund) => idOf(refund.payment_intent) ?? [])) {
      const payment = await this.refunds.note(paymentIntentId);
      if (payment && !payment.hasRefunds) await this.reconciliation.attempt(payment.providerId);
    }
  }
}
