import { formatEuros } from '@belle-heure/locale';
import type { AuditLog } from '@belle-heure/service-kit';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, type EntityManager } from 'typeorm';
import { Payment } from '../payments/payment.entity';
import { subjectOf } from './billed-providers';

const ACTIONS = {
  pending: 'payment.refund-ordered',
  done: 'payment.refunded',
  refused: 'payment.refund-refused',
} as const;

/** An admin's refund, stored before Stripe hears of it so that any process can see it through. */
@Entity('refund_order')
@Index('refund_order_request_idx', ['paymentId', 'requestKey'], { unique: true })
@Index('refund_order_pending_idx', ['providerId'], { where: `status = 'pending'` })
export class RefundOrder {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') @ForeignKey(() => Payment) paymentId!: string;
  @Column('uuid') providerId!: string;
  /** The same in a request that is sent again. */
  @Column('text') requestKey!: string;
  @Column('integer') amountCents!: number;
  @Column('text') status!: keyof typeof ACTIONS;
  @Column('uuid') adminId!: string;
  @Column('text') adminName!: string;
  @Column('text') reason!: string;
}

/** Logs the order's status in its admin's name, in the transaction that sets it. */
export async function recordRefund(
  audit: AuditLog,
  manager: EntityManager,
  { paymentId, amountCents, status, adminId, adminName, reason }: RefundOrder,
): Promise<void> {
  const payment = await manager.findOneByOrFail(Payment, { id: paymentId });
  const subject = `${formatEuros(amountCents)} · ${await subjectOf(manager, payment)}`;
  const admin = { accountId: adminId, username: adminName };
  await audit.record(manager, admin, {
    action: ACTIONS[status],
    targetId: paymentId,
    subject,
    reason,
  });
}
