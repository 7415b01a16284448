import type { OfferName, PaymentMark } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Customer } from '../customers/customer.entity';

/** One of Stripe's invoices, once it is no longer a draft. Only `Mirror` writes its figures. */
@Entity('payment')
@Index('payment_provider_idx', ['providerId', 'issuedAt'])
@Index('payment_intent_idx', ['paymentIntentId'])
@Index('payment_paid_idx', ['paidAt'])
@Index('payment_date_idx', ['issuedAt', 'id'])
@Index('payment_amount_idx', ['amountCents', 'id'])
@Index('payment_status_idx', { synchronize: false })
@Index('payment_search_idx', { synchronize: false })
export class Payment {
  /** The invoice's. */
  @PrimaryColumn('text') id!: string;
  @Column('uuid') @ForeignKey(() => Customer) providerId!: string;
  @Column('text') kind!: 'subscription' | 'placement';
  @Column('text') offer!: OfferName;
  @Column('text', { nullable: true }) subscriptionId!: string | null;
  /** What a one-off payment page was opened for, such as a placement's order. */
  @Column('text', { nullable: true }) referenceId!: string | null;
  /** Stripe's own: open, paid, void or uncollectible, and it may gain values. */
  @Column('text') status!: string;
  @Column('text', { nullable: true }) number!: string | null;
  @Column('text', { default: '' }) numberKey!: string;
  /** An admin's, for the books alone: nothing but the console reads it. */
  @Column('text', { nullable: true }) mark!: PaymentMark | null;
  /** VAT included. A free month's is 0. */
  @Column('integer') amountCents!: number;
  @Column('integer') vatCents!: number;
  @Column('integer') dueCents!: number;
  @Column('integer', { default: 0 }) refundedCents!: number;
  /** An invoice says nothing of its refunds, so they are asked for only where some are known. */
  @Column('boolean', { default: false }) hasRefunds!: boolean;
  @Column('timestamptz') issuedAt!: Date;
  @Column('timestamptz', { nullable: true }) paidAt!: Date | null;
  @Column('text', { nullable: true }) hostedUrl!: string | null;
  @Column('text', { nullable: true }) pdfUrl!: string | null;
  @Column('text', { nullable: true }) paymentIntentId!: string | null;
}
