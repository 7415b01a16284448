import type { WeeklyHours } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';

@Entity('staff')
@Index('staff_provider_idx', ['providerId'])
export class Staff {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('text') name!: string;
  /** Null follows the establishment's hours. */
  @Column('jsonb', { nullable: true }) hours!: WeeklyHours | null;
  /** Someone who has left keeps their past bookings, and takes no new one. */
  @Column('boolean') active!: boolean;
  @Column('integer') position!: number;
  @Column('integer', { default: 1 }) version!: number;
}
