import { Column, PrimaryColumn } from 'typeorm';
import type { Replica } from './replica';

/** The columns of a replica's entity. */
export abstract class ReplicaRow<State> implements Replica<State> {
  @PrimaryColumn('uuid') id!: string;
  @Column('integer') version!: number;
  @Column('jsonb', { nullable: true }) state!: State | null;
}
