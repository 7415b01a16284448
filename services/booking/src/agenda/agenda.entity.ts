import type {
  DepositPolicy,
  HomeVisitSettings,
  Policy,
  QuietPeriod,
  WeeklyHours,
} from '@belle-heure/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An establishment's hours and rules. Its row is also the lock on all of its bookings. */
@Entity('agenda')
export class Agenda {
  /** The establishment's id. */
  @PrimaryColumn('uuid') id!: string;
  @Column('jsonb') hours!: WeeklyHours;
  @Column('jsonb') policy!: Policy;
  @Column('jsonb', { nullable: true }) homeVisits!: HomeVisitSettings | null;
  @Column('jsonb', { nullable: true }) depositPolicy!: DepositPolicy | null;
  @Column('jsonb', { default: [] }) quietPeriods!: QuietPeriod[];
}
