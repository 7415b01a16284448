import type { BookingParty, BookingStatus, HistoryEntry } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Booking } from './booking.entity';

/** One row for each version of a booking: what changed, by whom, and how it then stood. */
@Entity('booking_history')
@Index('booking_history_account_idx', ['accountId'])
export class BookingHistory {
  @PrimaryColumn('uuid') @ForeignKey(() => Booking, { onDelete: 'CASCADE' }) bookingId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') change!: HistoryEntry['change'];
  @Column('text') party!: BookingParty;
  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('uuid', { nullable: true }) authorStaffId!: string | null;
  /** Saved on purpose over something else, or outside the hours. */
  @Column('boolean', { default: false }) overridden!: boolean;
  @Column('timestamptz') at!: Date;
  @Column('text') status!: BookingStatus;
  @Column('timestamptz') startsAt!: Date;
  @Column('uuid') staffId!: string;
}
