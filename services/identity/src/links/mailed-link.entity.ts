import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { Account } from '../accounts/account.entity';
import type { LinkPurpose } from './link-purposes';

/** A single-use link, which proves that its bearer reads the mail of `email`. */
@Entity('mailed_link')
@Unique('mailed_link_token_key', ['tokenHash'])
@Index('mailed_link_email_idx', ['email', 'purpose'])
@Index('mailed_link_account_idx', ['accountId'])
@Index('mailed_link_provider_idx', ['providerId'], { where: 'provider_id IS NOT NULL' })
@Index('mailed_link_expiry_idx', ['expiresAt'])
export class MailedLink {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') tokenHash!: string;
  @Column('text') purpose!: LinkPurpose;
  /** Where it was sent, which need not be the account's address. */
  @Column('text') email!: string;
  /** Null when it goes to someone who has no account. */
  @Column('uuid', { nullable: true })
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  accountId!: string | null;
  /** The establishment that had it sent, if one did. */
  @Column('uuid', { nullable: true }) providerId!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
  @Column('timestamptz', { nullable: true }) usedAt!: Date | null;
}
