import type { PlacementScope } from '@belle-heure/contracts';
import { Check, Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** One that billing has sold, shown as sponsored from `startsAt` up to but not including `endsAt`. */
@Entity('placement')
@Index('placement_target_idx', ['scope', 'target', 'endsAt'])
@Index('placement_provider_idx', ['providerId'])
@Check('placement_period_check', 'starts_at < ends_at')
export class Placement {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') providerId!: string;
  @Column('text') scope!: PlacementScope;
  /** A commune's code, a category's slug, or nothing for the home page. */
  @Column('text') target!: string;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  @Column('integer', { default: 1 }) version!: number;
  @Column('integer', { default: 0 }) views!: number;
  @Column('integer', { default: 0 }) clicks!: number;
}
