import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { Staff } from '../staff/staff.entity';
import type { Outline } from './reading/outline';

@Entity('calendar_feed')
@Index('calendar_feed_id_idx', ['id'], { unique: true })
export class Feed {
  @PrimaryColumn('uuid') @ForeignKey(() => Staff) staffId!: string;
  /** What its token signs. A new one ends the old address. */
  @Column('uuid') id!: string;
  @Column('uuid') createdBy!: string;
  @Column('timestamptz') createdAt!: Date;
}

@Entity('outside_calendar')
@Index('outside_calendar_staff_idx', ['staffId'])
@Index('outside_calendar_due_idx', ['dueAt'])
export class OutsideCalendarRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('uuid') @ForeignKey(() => Staff) staffId!: string;
  @Column('text') name!: string;
  /** Null for a file, as is `sealedAddress`. */
  @Column('text', { nullable: true }) host!: string | null;
  @Column('text', { nullable: true }) sealedAddress!: string | null;
  @Column('boolean') countAllDay!: boolean;
  /** The last good copy. */
  @Column('jsonb') outline!: Outline;
  @Column('jsonb') warnings!: string[];
  @Column('timestamptz') readAt!: Date;
  @Column('jsonb', { nullable: true }) failure!: { at: string; message: string } | null;
  @Column('timestamptz') dueAt!: Date;
  /** Times are worked out before the agenda is locked, and saved only if this has not moved. */
  @Column('integer') version!: number;
  @Column('uuid') createdBy!: string;
  @Column('timestamptz') createdAt!: Date;
}
