import { AuditLog, Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import Stripe from 'stripe';
import { DataSource } from 'typeorm';
import { Customer } from '../customers/customer.entity';
import { refundedCents } from '../payments/payment-of';
import { Payment } from '../payments/payment.entity';
import { Mirror } from '../reconciliation/mirror';
import { Reconciliation } from '../reconciliation/reconciliation';
import { StripeApi } from '../stripe/stripe-api';
import { recordRefund, RefundOrder } from './refund-order.entity';

/** Only these say that no money moved. A 409, for one, is the same refund under way elsewhere. */
function refusal(error: unknown): null {
  const { StripeCardError, StripeInvalidRequestError } = Stripe.errors;
  if (error instanceof StripeCardError) return null;
  if (error instanceof StripeInvalidRequestError && error.statusCode !== 409) return null;
  throw error;
}

/** Takes refund orders to Stripe. Each reconciliation finishes those that a failure left pending. */
@Injectable()
export class RefundSettlement {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly mirror: Mirror,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
    reconciliation: Reconciliation,
  ) {
    reconciliation.join(async (providerId) => {
      const due = await dataSource.manager.findBy(RefundOrder, { providerId, status: 'pending' });
      for (const order of due) await this.settle(order);
    });
  }

  private async settle(order: RefundOrder): Promise<void> {
    const { id, providerId } = order;
    const refund = await this.refundOf(order);
    const status = refund && refundedCents([refund]) > 0 ? 'done' : 'refused';
    // First, so that the next order is judged on a total that includes this one.
    await this.mirror.refresh(providerId);
    await this.dataSource.transaction(async (manager) => {
      // Another round draws the consequences, such as a placement's end, whatever the steps' order.
      await manager.update(Customer, providerId, { reconcileAt: this.clock.now() });
      const { affected } = await manager.update(RefundOrder, { id, status: 'pending' }, { status });
      if (affected) await recordRefund(this.audit, manager, { ...order, status });
    });
  }

  private async refundOf(order: RefundOrder): Promise<Stripe.Refund | null> {
    const { id, paymentId, amountCents: amount } = order;
    const payment = await this.dataSource.manager.findOneByOrFail(Payment, { id: paymentId });
    if (!payment.paymentIntentId) return null;
    const about = { payment_intent: payment.paymentIntentId };
    // Stripe forgets an idempotency key after a day, so the refund also carries its order's id.
    const made = await this.stripe.all((stripe) => stripe.refunds.list(about));
    const refund = { ...about, amount, metadata: { orderId: id } };
    const once = { idempotencyKey: `refund-order:${id}` };
    return (
      made.find(({ metadata }) => metadata?.orderId === id) ??
      this.stripe.call((stripe) => stripe.refunds.create(refund, once).catch(refusal))
    );
  }
}
