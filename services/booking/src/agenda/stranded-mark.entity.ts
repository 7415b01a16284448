import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Booking } from '../bookings/booking.entity';

/**
 * A change to the planning took this booking's time away. Hours alone could not tell it from one
 * that was put outside them on purpose. The mark holds only while the booking stays in that place.
 */
@Entity('stranded_mark')
@Index('stranded_mark_provider_idx', ['providerId'])
export class StrandedMark {
  @PrimaryColumn('uuid') @ForeignKey(() => Booking, { onDelete: 'CASCADE' }) bookingId!: string;
  @Column('uuid') providerId!: string;
  @Column('uuid') staffId!: string;
  @Column('timestamptz') startsAt!: Date;
}
