import type { ImportCounts, ImportedThing, ImportKind, ImportStatus } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import type { Survey } from './survey';

/** The salon's choices, with names folded and turned into ids. */
export interface RunSettings {
  authorStaffId: string;
  reminders: boolean;
  publish: boolean;
  staff: [name: string, id: string][];
  services: [title: string, id: string][];
  unassignedTo: string | null;
  /** Those that catalogue has been told are booked, so far. */
  announcedServices: string[];
}

export interface Undoing {
  /** The index in `UNDO_STEPS`, and the last key that it has handled. */
  step: number;
  after: string | null;
  done: number;
  total: number;
  removed: Partial<Record<ImportedThing, number>>;
  kept: Partial<Record<ImportedThing, number>>;
}

@Entity('import_run')
@Index('import_run_provider_idx', ['providerId', 'createdAt'])
@Index('import_run_queue_idx', ['queuedAt'], { where: 'queued_at IS NOT NULL' })
@Index('import_run_purge_idx', ['purgeAt'], { where: 'purge_at IS NOT NULL' })
export class Run {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('text') kind!: ImportKind;
  @Column('text', { nullable: true }) fileName!: string | null;
  @Column('text') status!: ImportStatus;
  /** Not `jsonb`, which refuses some of the characters that a file can hold. */
  @Column('json') headers!: string[];
  /** Set once the whole file is staged, and until the run starts. */
  @Column('jsonb', { nullable: true }) survey!: Survey | null;
  /** Set when it starts. */
  @Column('jsonb', { nullable: true }) settings!: RunSettings | null;
  @Column('integer') rows!: number;
  @Column('jsonb') counts!: ImportCounts;
  @Column('jsonb', { nullable: true }) undo!: Undoing | null;
  /** Of the step in hand. */
  @Column('integer') failures!: number;
  @Column('timestamptz', { nullable: true }) retryAt!: Date | null;
  /** Set while it has work to do. An establishment's runs work one at a time, in this order. */
  @Column('timestamptz', { nullable: true }) queuedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) startedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
  /** When a draft is dropped, or the rejected rows of any other. */
  @Column('timestamptz', { nullable: true }) purgeAt!: Date | null;
}
