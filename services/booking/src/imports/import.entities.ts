import type { ImportedThing, ServiceFields } from '@belle-heure/contracts';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { Client } from '../clients/client.entities';
import { Run } from './import-run.entity';

/** Rows that wait to be stored. The transaction that stores them deletes them. */
@Entity('import_batch')
export class Batch {
  @PrimaryColumn('uuid') @ForeignKey(() => Run, { onDelete: 'CASCADE' }) importId!: string;
  @PrimaryColumn('integer') position!: number;
  /** JSON. */
  @Column('text') rows!: string;
}

@Entity('import_rejection')
export class Rejection {
  @PrimaryColumn('uuid') @ForeignKey(() => Run, { onDelete: 'CASCADE' }) importId!: string;
  @PrimaryColumn('integer') line!: number;
  /** The reason and the cells, in JSON. */
  @Column('text') content!: string;
}

/** Digests stand for values, so that a mark holds none of a person's details. */
export interface MarkFacts {
  /** Of the thing as it was added. A merge removes it. */
  digest?: string;
  /** By field, of the values that were filled in. */
  filled?: Record<string, string>;
  /** Its key is a record's id in an export. */
  referenced?: true;
  /** Other services have heard of the booking. */
  announced?: true;
}

/** What a row became: it stops that row from being stored again, and tells undoing what to do. */
@Entity('import_mark')
@Index('import_mark_run_idx', ['importId', 'thing', 'key'])
@Index('import_mark_target_idx', ['targetId'])
@Index('import_mark_client_idx', ['clientId'])
export class Mark {
  /** See `Journal.keyOf`. */
  @PrimaryColumn('uuid') key!: string;
  @Column('uuid') @ForeignKey(() => Run, { onDelete: 'CASCADE' }) importId!: string;
  /** A `link` leads to something that the row did not add. */
  @Column('text') thing!: ImportedThing | 'link';
  @Column('uuid') targetId!: string;
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Client, { onDelete: 'CASCADE' })
  clientId!: string | null;
  @Column('jsonb') facts!: MarkFacts;
}

/** What catalogue was last asked about a service, which holds until its replica catches up. */
@Entity('imported_service')
@Index('imported_service_provider_idx', ['providerId'])
export class SentService {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Agenda) providerId!: string;
  @Column('jsonb') fields!: ServiceFields;
  @Column('boolean') withdrawn!: boolean;
}
