import type { HoursException, Opening } from '@belle-heure/contracts';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Staff } from '../staff/staff.entity';
import { Agenda } from './agenda.entity';

@Entity('hours_exception')
@Check('hours_exception_order_check', 'first_day <= last_day')
@Index('hours_exception_provider_idx', ['providerId', 'to'])
export class HoursExceptionRow implements HoursException {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  /** Null for the whole establishment. */
  @Column('uuid', { nullable: true }) @ForeignKey(() => Staff) staffId!: string | null;
  @Column('text') kind!: HoursException['kind'];
  @Column('date', { name: 'first_day' }) from!: string;
  @Column('date', { name: 'last_day' }) to!: string;
  @Column('jsonb') hours!: Opening[];
  @Column('text', { nullable: true }) label!: string | null;
}
