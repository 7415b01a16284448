import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('referral_code')
@Index('referral_code_code_idx', ['code'], { unique: true })
export class ReferralCode {
  @PrimaryColumn('uuid') providerId!: string;
  @Column('text') code!: string;
}

/** Between two establishments. */
@Entity('referral')
@Index('referral_referred_idx', ['referredId'], { unique: true })
@Index('referral_referrer_idx', ['referrerId', 'createdAt'])
// Two referrals cannot both be paid with the same month.
@Index('referral_reward_idx', ['rewardSubscriptionId', 'rewardUntil'], { unique: true })
export class StoredReferral {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') referrerId!: string;
  @Column('uuid') referredId!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
  /** When the referred establishment first paid. */
  @Column('timestamptz', { nullable: true }) earnedAt!: Date | null;
  /** When next to try giving the month. Null before it is earned, and once it is given. */
  @Column('timestamptz', { nullable: true }) rewardDueAt!: Date | null;
  /** These two are written before Stripe is asked, so that a retry can tell if it obeyed. */
  @Column('text', { nullable: true }) rewardSubscriptionId!: string | null;
  @Column('timestamptz', { nullable: true }) rewardUntil!: Date | null;
  @Column('timestamptz', { nullable: true }) rewardGivenAt!: Date | null;
}
