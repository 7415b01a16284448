import type { PlanName } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, type EntityManager } from 'typeorm';
import { Customer } from '../customers/customer.entity';

/** What Stripe's statuses come to. `pending` has never been paid for, and may never be. */
export type Phase = 'pending' | 'running' | 'unpaid' | 'paused' | 'ended';

/** One of Stripe's subscriptions, as last read. Only `Mirror` writes it. */
@Entity('subscription')
@Index('subscription_provider_idx', ['providerId'])
export class Subscription {
  @PrimaryColumn('text') id!: string;
  @Column('uuid') @ForeignKey(() => Customer) providerId!: string;
  @Column('text') plan!: PlanName;
  /** Stripe's own. */
  @Column('text') status!: string;
  @Column('text') phase!: Phase;
  /** It began while another was running: it counts for nothing, and is cancelled and refunded. */
  @Column('boolean') duplicate!: boolean;
  @Column('timestamptz') startedAt!: Date;
  /** Periods are counted from here. A free month moves it. */
  @Column('timestamptz') anchorAt!: Date;
  @Column('timestamptz') periodStart!: Date;
  @Column('timestamptz') periodEnd!: Date;
  @Column('timestamptz', { nullable: true }) trialEnd!: Date | null;
  @Column('timestamptz', { nullable: true }) cancelAt!: Date | null;
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) unpaidSince!: Date | null;
  @Column('jsonb', { nullable: true }) card!: { brand: string; last4: string } | null;
}

export function isLive({ phase }: Subscription): boolean {
  return phase !== 'pending' && phase !== 'ended';
}

/** The one that counts: the live one, or else the last to have ended. */
export function currentOf(subscriptions: Subscription[]): Subscription | null {
  const counted = subscriptions
    .filter(({ duplicate, phase }) => !duplicate && phase !== 'pending')
    .sort((a, b) => b.startedAt.getTime() - a.startedAt.getTime());
  return counted.find(isLive) ?? counted[0] ?? null;
}

/** Null for an establishment that has never subscribed. */
export async function currentSubscription(
  manager: EntityManager,
  providerId: string,
): Promise<Subscription | null> {
  return currentOf(await manager.findBy(Subscription, { providerId }));
}
