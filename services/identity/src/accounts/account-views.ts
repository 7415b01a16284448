import {
  AUDIENCE,
  type AuthUser,
  type Grants,
  type Profile,
  type SharedProfile,
} from '@belle-heure/contracts';
import type { Account } from './account.entity';

export function grantsOf(account: Account): Grants {
  return {
    role: account.role,
    provider_id: account.providerId ?? undefined,
    provider_role: account.providerRole ?? undefined,
    staff_id: account.staffId ?? undefined,
  };
}

export function ownedProviderIdOf({ providerId, providerRole }: Account): string | undefined {
  return providerId && providerRole === 'owner' ? providerId : undefined;
}

export function toProfile(account: Account): Profile {
  const { id, civility, firstName, lastName, address, phone, socialLinks } = account;
  const complete = [civility, firstName, lastName, address, phone].every(Boolean);
  return { id, ...toSharedProfile(account), civility, address, socialLinks, complete };
}

export function toSharedProfile(account: Account): SharedProfile {
  const { email, username, role, firstName, lastName, phone, avatarId, createdAt } = account;
  return {
    email,
    emailVerified: account.emailConfirmedAt !== null,
    username,
    role,
    firstName,
    lastName,
    phone,
    avatarId,
    createdAt: createdAt.toISOString(),
  };
}

export function toAuthUser(account: Account): AuthUser {
  const { id, email } = account;
  const createdAt = account.createdAt.toISOString();
  return {
    id,
    aud: AUDIENCE,
    role: account.role,
    email,
    email_confirmed_at: account.emailConfirmedAt?.toISOString() ?? null,
    has_password: account.passwordHash !== null,
    app_metadata: { ...grantsOf(account), provider: 'email', providers: ['email'] },
    user_metadata: { username: account.username, referral_source: account.referralSource },
    identities: [
      {
        identity_id: id,
        id,
        user_id: id,
        provider: 'email',
        identity_data: { sub: id, email },
        created_at: createdAt,
      },
    ],
    factors: [],
    created_at: createdAt,
    updated_at: account.updatedAt.toISOString(),
  };
}
