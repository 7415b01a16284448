import type { DayPart, HomeVisitInput, OfferState, WantedServices } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { Staff } from '../staff/staff.entity';

/** There is one for as long as somebody waits at an establishment. */
@Entity('waiting_line')
@Index('waiting_line_due_idx', ['dueAt'])
export class WaitingLine {
  /** The establishment's id. */
  @PrimaryColumn('uuid') @ForeignKey(() => Agenda) id!: string;
  /** When it must be served again. Never after the end of one of its open offers. */
  @Column('timestamptz') dueAt!: Date;
}

export type Ending = 'booked' | 'withdrawn' | 'removed' | 'day_passed' | 'offers_spent';

@Entity('waiting_request')
@Index('waiting_request_provider_idx', ['providerId', 'day'])
@Index('waiting_request_account_idx', ['accountId'])
@Index('waiting_request_day_idx', ['day'])
export class WaitingRequestRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('uuid') accountId!: string;
  @Column('date') day!: string;
  /** The order of arrival among the requests for its day. */
  @Column('integer') position!: number;
  @Column('text', { nullable: true }) dayPart!: DayPart | null;
  @Column('uuid', { nullable: true }) @ForeignKey(() => Staff) staffId!: string | null;
  @Column('jsonb') services!: WantedServices;
  @Column('text') firstName!: string;
  @Column('text') lastName!: string;
  @Column('text') phone!: string;
  @Column('jsonb', { nullable: true }) homeVisit!: HomeVisitInput | null;
  /** Null while it is in line. */
  @Column('text', { nullable: true }) ending!: Ending | null;
  @Column('timestamptz') createdAt!: Date;
}

@Entity('waiting_offer')
@Index('waiting_offer_request_idx', ['requestId'])
export class OfferRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => WaitingRequestRow, { onDelete: 'CASCADE' }) requestId!: string;
  @Column('uuid') @ForeignKey(() => Staff) staffId!: string;
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  /** As it was announced. */
  @Column('integer') priceCents!: number;
  /** The busy ranges that hold its time while it is open. */
  @Column('uuid', { array: true }) rangeIds!: string[];
  @Column('text') state!: OfferState;
  @Column('uuid', { nullable: true }) bookingId!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}
