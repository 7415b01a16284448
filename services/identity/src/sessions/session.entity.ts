import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '../accounts/account.entity';

/** How a person proved who they are. `recovery` is a reset link. */
export type SignInMethod =
  'password' | 'oauth' | 'recovery' | 'totp' | 'mfa/phone' | 'recovery_code';

/** One sign-in. Ending it deletes the row. */
@Entity('session')
@Index('session_account_idx', ['accountId'])
@Index('session_refreshed_idx', ['refreshedAt'])
export class Session {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) accountId!: string;
  /** Which refresh token is the active one; it rises by one at each rotation. */
  @Column('integer') generation!: number;
  @Column('text', { default: 'aal1' }) aal!: 'aal1' | 'aal2';
  /** The latest first, in Unix seconds. */
  @Column('jsonb', { default: [] }) amr!: { method: SignInMethod; timestamp: number }[];
  /** Of the browser or program that signed in. */
  @Column('text', { nullable: true }) userAgent!: string | null;
  /** Its last use, to within the life of an access token. */
  @Column('timestamptz') refreshedAt!: Date;
  @Column('timestamptz') createdAt!: Date;
}
