import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';

/** What a request with an idempotency key has booked, so that a repeat of it books nothing more. */
@Entity('desk_request')
export class DeskRequest {
  @PrimaryColumn('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @PrimaryColumn('text') idempotencyKey!: string;
  @Column('text') requestDigest!: string;
  @Column('uuid', { array: true }) bookingIds!: string[];
}
