import type { Standing } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';

/** An establishment as Stripe knows it, from its first payment page on. */
@Entity('customer')
@Index('customer_stripe_idx', ['stripeId'], { unique: true })
@Index('customer_reconcile_idx', ['reconcileAt'])
@Index('customer_grace_idx', ['graceEndsAt'], { where: 'grace_ends_at IS NOT NULL' })
export class Customer {
  @PrimaryColumn('uuid') providerId!: string;
  @Column('text') stripeId!: string;
  /** Of the name and addresses that Stripe was last given. */
  @Column('text') detailsDigest!: string;
  /** As last published, at `version`. */
  @Column('text', { default: 'none' }) standing!: Standing;
  @Column('integer', { default: 0 }) version!: number;
  /** Set while the standing is `grace`. */
  @Column('timestamptz', { nullable: true }) graceEndsAt!: Date | null;
  /** Readings of Stripe are numbered as they begin: the last begun, and the last saved. */
  @Column('integer', { default: 0 }) lastReading!: number;
  @Column('integer', { default: 0 }) savedReading!: number;
  @Column('timestamptz') reconcileAt!: Date;
}

/** Writes to an establishment's subscriptions and payments begin with this, so they take turns. */
export function lockCustomer(manager: EntityManager, providerId: string): Promise<Customer> {
  return manager.findOneOrFail(Customer, {
    where: { providerId },
    lock: { mode: 'for_no_key_update' },
  });
}
