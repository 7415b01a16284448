import type { DepositOutcome, DepositPayment, RefundStatus } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** The establishment's money, on its own Stripe account: never the platform's revenue. */
@Entity('deposit')
@Index('deposit_provider_idx', ['providerId', 'refund'])
@Index('deposit_account_idx', ['accountId', 'paidAt'])
@Index('deposit_session_idx', ['sessionId'])
@Index('deposit_payment_idx', ['paymentIntentId'])
@Index('deposit_paid_idx', ['paidAt', 'id'], { where: 'paid_at IS NOT NULL' })
@Index('deposit_check_idx', ['checkAt'], { where: 'check_at IS NOT NULL' })
export class StoredDeposit {
  /** The booking's id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') providerId!: string;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('integer') amountCents!: number;
  @Column('timestamptz') payBy!: Date;
  @Column('text') establishment!: string;
  @Column('text') title!: string;
  @Column('timestamptz') startsAt!: Date;
  @Column('text') timeZone!: string;
  /** Booking's decision, as of `bookingVersion`. */
  @Column('text', { default: 'awaited' }) outcome!: DepositOutcome;
  @Column('integer', { default: 0 }) bookingVersion!: number;

  @Column('text', { default: 'open' }) status!: DepositPayment['status'];
  /** Set with the one session that it ever has. */
  @Column('text', { nullable: true }) stripeAccountId!: string | null;
  @Column('text', { nullable: true }) sessionId!: string | null;
  @Column('text', { nullable: true }) paymentIntentId!: string | null;
  @Column('timestamptz', { nullable: true }) paidAt!: Date | null;

  @Column('text', { nullable: true }) refund!: RefundStatus | null;
  @Column('integer', { default: 0 }) refundedCents!: number;
  @Column('timestamptz', { nullable: true }) refundChangedAt!: Date | null;
  @Column('integer', { default: 0 }) refundFailures!: number;

  /** When Stripe is next asked about it. */
  @Column('timestamptz', { nullable: true }) checkAt!: Date | null;
  @Column('integer', { default: 0 }) version!: number;
}
