import type { Civility, Profile, ProviderRole, ReferralSource, Role } from '@belle-heure/contracts';
import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import { Provider } from '../providers/provider.entity';

@Entity('account')
@Unique('account_email_key', ['email'])
@Unique('account_username_key', ['usernameKey'])
@Index('account_owner_idx', ['providerId'], { where: `provider_role = 'owner'` })
@Index('account_provider_idx', ['providerId'], { where: 'provider_id IS NOT NULL' })
@Index('account_created_idx', ['role', 'createdAt', 'id'])
@Index('account_email_idx', ['role', 'email', 'id'])
@Index('account_suspended_idx', ['role'], { where: 'suspended_at IS NOT NULL' })
@Index('account_search_idx', { synchronize: false })
@Check('account_membership_check', `num_nonnulls(provider_id, provider_role, staff_id) IN (0, 3)`)
export class Account {
  @PrimaryColumn('uuid') id!: string;
  /** Always lower-case. */
  @Column('text') email!: string;
  @Column('timestamptz', { nullable: true }) emailConfirmedAt!: Date | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text') username!: string;
  /** What makes two usernames the same; see `usernameKey`. */
  @Column('text') usernameKey!: string;
  @Column('text') role!: Role;

  @Column('uuid', { nullable: true }) @ForeignKey(() => Provider) providerId!: string | null;
  @Column('text', { nullable: true }) providerRole!: ProviderRole | null;
  @Column('uuid', { nullable: true }) staffId!: string | null;

  @Column('text', { nullable: true }) firstName!: string | null;
  @Column('text', { nullable: true }) lastName!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) civility!: Civility | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('jsonb', { default: {} }) socialLinks!: Profile['socialLinks'];
  @Column('uuid', { nullable: true }) avatarId!: string | null;
  @Column('text', { nullable: true }) referralSource!: ReferralSource | null;
  /** Signing up accepts the Terms and confirms being 18 or over. Null when made by a command. */
  @Column('timestamptz', { nullable: true }) termsAcceptedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) suspendedAt!: Date | null;
  /** See `indexAccount`. */
  @Column('text', { default: '' }) searchText!: string;

  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}
