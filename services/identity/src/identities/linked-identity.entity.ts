import { Column, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import { Account } from '../accounts/account.entity';

/** An account at an OpenID Connect provider, which signs its holder in here. */
@Entity('linked_identity')
@Unique('linked_identity_subject_key', ['issuer', 'subject'])
@Unique('linked_identity_account_key', ['accountId', 'issuer'])
export class LinkedIdentity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') @ForeignKey(() => Account, { onDelete: 'CASCADE' }) accountId!: string;
  /** The provider's id in the settings. Only the issuer and the subject say who someone is. */
  @Column('text') provider!: string;
  @Column('text') issuer!: string;
  @Column('text') subject!: string;
  /** Only shown, so that its holder recognises it. */
  @Column('text', { nullable: true }) email!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
