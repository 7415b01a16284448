import { LOGGER, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Mirror } from '../reconciliation/mirror';
import { StripeApi } from '../stripe/stripe-api';
import { refundedCents } from './payment-of';
import { Payment } from './payment.entity';

@Injectable()
export class Refunds {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly mirror: Mirror,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /**
   * Gives a whole payment back, once however often it is called. False when the bank has sent the
   * refund back: trying again would not help, so the operator is told.
   */
  async refund(providerId: string, paymentIntentId: string): Promise<boolean> {
    const about = { payment_intent: paymentIntentId };
    // Stripe forgets an idempotency key after a day.
    const refunds = await this.stripe.all((stripe) => stripe.refunds.list(about));
    if (refunds.length === 0) {
      const once = { idempotencyKey: `refund:${paymentIntentId}` };
      refunds.push(await this.stripe.call((stripe) => stripe.refunds.create(about, once)));
    }
    await this.note(paymentIntentId);
    await this.mirror.refresh(providerId);
    if (refundedCents(refunds) > 0) return true;
    this.logger.error({ paymentIntentId }, 'a refund failed, and must be made by hand');
    return false;
  }

  /** Has the next readings ask for a payment's refunds. Gives the payment, if it is ours. */
  async note(paymentIntentId: string): Promise<Payment | null> {
    const { manager } = this.dataSource;
    const payment = await manager.findOneBy(Payment, { paymentIntentId });
    if (payment) await manager.update(Payment, payment.id, { hasRefunds: true });
    return payment;
  }
}
