import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Customer } from '../customers/customer.entity';

export type Purpose = 'subscription' | 'card' | 'placement';

/** `processing`: the page was completed with a method whose money is still on its way. */
export type CheckoutStatus = 'open' | 'processing' | 'fulfilled' | 'abandoned';

export const UNSETTLED: CheckoutStatus[] = ['open', 'processing'];

/** A payment page. Its address is given out only once this row exists, so none is paid unknown. */
@Entity('checkout')
@Index('checkout_provider_idx', ['providerId', 'rank'], { unique: true })
export class Checkout {
  /** The session's. */
  @PrimaryColumn('text') id!: string;
  @Column('uuid') @ForeignKey(() => Customer) providerId!: string;
  /** Its place among the establishment's pages, from 1. */
  @Column('integer') rank!: number;
  @Column('text') purpose!: Purpose;
  /** What it was opened for, such as a placement's order. */
  @Column('text', { nullable: true }) referenceId!: string | null;
  @Column('text') status!: CheckoutStatus;
  @Column('timestamptz') expiresAt!: Date;
}
