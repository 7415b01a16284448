import { Column, PrimaryColumn } from 'typeorm';

/** The columns of a service's list of deleted accounts. */
export abstract class ErasedAccountRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('timestamptz') erasedAt!: Date;
  /** When to look again for what arrived late. Null once nothing can. */
  @Column('timestamptz', { nullable: true }) nextPassAt!: Date | null;
}
