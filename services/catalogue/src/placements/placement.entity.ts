import type { PlacementScope } from '@belle-heure/contracts';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Establishment } from '../establishments/establishment.entity';

/** An establishment shown as sponsored, from `startsAt` up to but not including `endsAt`. */
@Entity('placement')
@Index('placement_target_idx', ['scope', 'target', 'endsAt'])
@Check('placement_period_check', 'starts_at < ends_at')
export class Placement {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Establishment) providerId!: string;
  @Column('text') scope!: PlacementScope;
  /** A commune's code, a category's slug, or nothing for the home page. */
  @Column('text') target!: string;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
}
