import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity';

/** One sign-in. Ending it deletes the row. */
@Entity('session')
@Index('session_account_idx', ['accountId'])
@Index('session_refreshed_idx', ['refreshedAt'])
export class Session {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) accountId!: string;
  /** Which refresh token is the active one; it rises by one at each rotation. */
  @Column('integer') generation!: number;
  @Column('timestamptz') refreshedAt!: Date;
  @Column('timestamptz') createdAt!: Date;
}
