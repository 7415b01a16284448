import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity';

/** Every avatar that may have a file. It outlives its account, so that the file is not forgotten. */
@Entity('avatar')
@Index('avatar_account_idx', ['accountId'])
export class StoredAvatar {
  @PrimaryColumn('uuid') id!: string;
  /** Null until its upload ends, and once it is out of use. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  accountId!: string | null;
  /** Set while its upload may still be going on. */
  @Column('timestamptz', { nullable: true }) keepUntil!: Date | null;
}
