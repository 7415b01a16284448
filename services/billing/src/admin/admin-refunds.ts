import type { adminPaymentRoutes, InputOf } from '@belle-heure/contracts';
import { AuditLog, Clock, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, type EntityManager } from 'typeorm';
import { Customer, lockCustomer } from '../customers/customer.entity';
import { Payment } from '../payments/payment.entity';
import { Refunds } from '../payments/refunds';
import { Mirror } from '../reconciliation/mirror';
import { Reconciliation } from '../reconciliation/reconciliation';
import { failingWith } from '../stripe/stripe-api';
import * as errors from './payment-errors';
import { refundableCents } from './payment-status';
import { recordRefund, RefundOrder } from './refund-order.entity';

type Request = InputOf<typeof adminPaymentRoutes.refundPayment>;

@Injectable()
export class AdminRefunds {
  constructor(
    private readonly dataSource: DataSource,
    private readonly refunds: Refunds,
    private readonly mirror: Mirror,
    private readonly reconciliation: Reconciliation,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  async refund(admin: Actor, { params, headers, body }: Request): Promise<void> {
    const { manager } = this.dataSource;
    const payment = await manager.findOneBy(Payment, { id: params.id });
    if (!payment) throw errors.paymentNotFound();
    const { id: paymentId, providerId, paymentIntentId } = payment;
    if (!paymentIntentId) throw errors.notRefundable();
    const { amountCents, reason, expectedRefundedCents } = body;
    const requestKey = `${amountCents}:${headers['idempotency-key'] ?? randomUUID()}`;
    const request = { paymentId, requestKey };

    if (!(await manager.existsBy(RefundOrder, request))) {
      await this.refunds.note(paymentIntentId);
      // Someone may have refunded it in Stripe a moment ago.
      await failingWith(errors.NOTHING_REFUNDED, this.mirror.refresh(providerId));
      const by = { adminId: admin.accountId, adminName: admin.username };
      const order = { ...request, ...by, id: randomUUID(), providerId, amountCents, reason };
      await this.dataSource.transaction((inner) =>
        this.place(inner, { ...order, status: 'pending' }, expectedRefundedCents),
      );
    }

    await this.reconciliation.attempt(providerId);
    const { status } = await manager.findOneByOrFail(RefundOrder, request);
    if (status === 'pending') throw errors.refundPending();
    if (status === 'refused') throw errors.refundRefused();
  }

  private async place(manager: EntityManager, order: RefundOrder, seen: number): Promise<void> {
    const { paymentId, providerId, requestKey, amountCents } = order;
    await lockCustomer(manager, providerId);
    const orders = await manager.findBy(RefundOrder, { paymentId });
    if (orders.some((other) => other.requestKey === requestKey)) return;
    if (orders.some(({ status }) => status === 'pending')) throw errors.refundInProgress();
    const payment = await manager.findOneByOrFail(Payment, { id: paymentId });
    if (payment.refundedCents !== seen) throw errors.paymentChanged(payment.refundedCents);
    const left = refundableCents(payment);
    if (left === 0) throw errors.notRefundable();
    if (amountCents > left) throw errors.refundTooLarge(left);
    await manager.insert(RefundOrder, order);
    await recordRefund(this.audit, manager, order);
    // Due at once, in case this process goes no further.
    await manager.update(Customer, providerId, { reconcileAt: this.clock.now() });
  }
}
