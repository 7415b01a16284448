import type { PayoutAccountStatus } from '@belle-heure/contracts';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';

/** What Stripe can say of an account. */
export type StripeStanding = Exclude<PayoutAccountStatus, 'unavailable' | 'none'>;

/** An establishment's own Stripe account, which takes its deposits. */
@Entity('payout_account')
@Index('payout_account_stripe_idx', ['stripeId'], { unique: true })
@Index('payout_account_check_idx', ['checkAt'])
export class PayoutAccount {
  @PrimaryColumn('uuid') providerId!: string;
  /** Replaced when an owner who disconnected an account opens another. */
  @Column('text') stripeId!: string;
  @Column('text') status!: StripeStanding | 'closed';
  /** As last published, at `version`. */
  @Column('boolean', { default: false }) ready!: boolean;
  @Column('integer', { default: 0 }) version!: number;
  /** Readings of Stripe are numbered as they begin: the last begun, and the last saved. */
  @Column('integer', { default: 0 }) lastReading!: number;
  @Column('integer', { default: 0 }) savedReading!: number;
  /** Null once the establishment has closed. */
  @Column('timestamptz', { nullable: true }) checkAt!: Date | null;
}

export function lockPayoutAccount(
  manager: EntityManager,
  providerId: string,
): Promise<PayoutAccount | null> {
  const lock = { mode: 'for_no_key_update' } as const;
  return manager.findOne(PayoutAccount, { where: { providerId }, lock });
}
