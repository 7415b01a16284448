import type { PlacementScope } from '@belle-heure/contracts';
import {
  Check,
  Column,
  Entity,
  Index,
  PrimaryColumn,
  type EntityManager,
  type FindOptionsWhere,
} from 'typeorm';

export type OrderStatus = 'held' | 'released' | 'paid' | 'refunding' | 'refunded';

/** One month in one list. It takes up a place until `endsAt`, while it is held or paid. */
@Entity('placement_order')
@Index('placement_order_list_idx', ['scope', 'target', 'endsAt'])
@Index('placement_order_provider_idx', ['providerId', 'paidAt'])
@Check('placement_order_period_check', `(status = 'paid') = (starts_at IS NOT NULL)`)
export class PlacementOrder {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') providerId!: string;
  @Column('text') scope!: PlacementScope;
  /** A commune's code, a category's slug, or nothing for the home page. */
  @Column('text') target!: string;
  @Column('text') listName!: string;
  @Column('integer') priceCents!: number;
  @Column('text') status!: OrderStatus;
  @Column('timestamptz') orderedAt!: Date;
  @Column('timestamptz', { nullable: true }) paidAt!: Date | null;
  @Column('timestamptz', { nullable: true }) startsAt!: Date | null;
  /** The end of the hold and then, once it is paid, of the month. */
  @Column('timestamptz') endsAt!: Date;
}

export async function releaseHolds(
  manager: EntityManager,
  which: FindOptionsWhere<PlacementOrder>,
): Promise<void> {
  await manager.update(PlacementOrder, { ...which, status: 'held' }, { status: 'released' });
}
