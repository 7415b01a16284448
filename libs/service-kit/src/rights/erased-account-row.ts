import { Column, Index, PrimaryColumn } from 'typeorm';

/** The columns of a service's list of deleted accounts. */
@Index('erased_account_provider_idx', ['providerId'], { where: 'provider_id IS NOT NULL' })
export abstract class ErasedAccountRow {
  @PrimaryColumn('uuid') id!: string;
  /** The establishment that it owned, and that closed with it. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('timestamptz') erasedAt!: Date;
  /** When to look again for what arrived late. Null once nothing can. */
  @Column('timestamptz', { nullable: true }) nextPassAt!: Date | null;
}
