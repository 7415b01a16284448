import type { ReleaseStep } from '@belle-heure/contracts';
import {
  Column,
  Entity,
  Index,
  PrimaryColumn,
  PrimaryGeneratedColumn,
  type EntityManager,
} from 'typeorm';

export interface Canary {
  version: string;
  percent: number;
  /** Only the reports made from then on judge it. */
  since: string;
}

/** Which of a remote's published releases visitors get. */
@Entity('rollout')
export class Rollout {
  @PrimaryColumn('text') remote!: string;
  /** The stable one, then those that it replaced, to which rollbacks return in turn. */
  @Column('text', { array: true }) promoted!: string[];
  @Column('jsonb', { nullable: true }) canary!: Canary | null;
}

@Entity('history_entry')
@Index('history_entry_remote_idx', ['remote', 'id'])
export class HistoryEntry {
  @PrimaryGeneratedColumn() id!: number;
  @Column('text') remote!: string;
  @Column('timestamptz') at!: Date;
  @Column('text') step!: ReleaseStep;
  @Column('text') version!: string;
  /** Null for what happened by itself. */
  @Column('text', { nullable: true }) author!: string | null;
  @Column('text', { nullable: true }) detail?: string | null;
}

export async function recordStep(
  manager: EntityManager,
  entry: Omit<HistoryEntry, 'id'>,
): Promise<void> {
  await manager.insert(HistoryEntry, entry);
}
