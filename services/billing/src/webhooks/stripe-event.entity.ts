import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** That an event came. Its content names people, and is not kept. */
@Entity('stripe_event')
@Index('stripe_event_received_idx', ['receivedAt'])
export class StripeEvent {
  @PrimaryColumn('text') id!: string;
  @Column('text') type!: string;
  @Column('timestamptz') receivedAt!: Date;
  @Column('boolean', { default: false }) handled!: boolean;
}
