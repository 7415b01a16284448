import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('throttle_counter')
@Index('throttle_counter_reset_idx', ['resetsAt'])
export class ThrottleCounter {
  /** A keyed hash, so that the table names no person and no address. */
  @PrimaryColumn('text') key!: string;
  @Column('integer') count!: number;
  @Column('timestamptz') resetsAt!: Date;
}
