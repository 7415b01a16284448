import type { HoldKind } from '@belle-heure/contracts';
import { Check, Column, Entity, Exclusion, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Booking } from '../bookings/booking.entity';
import { OutsideCalendarRow } from '../calendars/calendar.entities';
import { Staff } from '../staff/staff.entity';

/** A stretch of one staff member's time that cannot be offered. */
@Entity('busy_range')
@Exclusion(
  'busy_range_no_overlap',
  `USING gist (staff_id WITH =, tstzrange(starts_at, ends_at) WITH &&) WHERE (NOT forced)`,
)
@Check('busy_range_order_check', 'starts_at < ends_at')
@Index('busy_range_staff_idx', { synchronize: false })
@Index('busy_range_booking_idx', ['bookingId'])
@Index('busy_range_calendar_idx', ['calendarId'], { where: 'calendar_id IS NOT NULL' })
export class BusyRange {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Staff) staffId!: string;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Booking, { onDelete: 'CASCADE' })
  bookingId!: string | null;
  /** What holds it, when that is neither a booking nor a block. */
  @Column('text', { nullable: true }) kind!: HoldKind | null;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => OutsideCalendarRow, { onDelete: 'CASCADE' })
  calendarId!: string | null;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  /** Kept free on both sides by the slot rule. */
  @Column('integer', { default: 0 }) travelMinutes!: number;
  /** It may overlap others: the constraint leaves it out, and it blocks through the slot rule. */
  @Column('boolean') forced!: boolean;
  /** It stops blocking at this time, whether or not it has been swept yet. */
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
}
