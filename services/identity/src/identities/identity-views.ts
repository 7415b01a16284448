import type { AuthUser } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { LinkedIdentity } from './linked-identity.entity';

/** Adds the linked identities. The `email` one stands for the password, and goes with it. */
export async function withIdentities(manager: EntityManager, user: AuthUser): Promise<AuthUser> {
  const linked = await manager.find(LinkedIdentity, {
    where: { accountId: user.id },
    order: { createdAt: 'ASC' },
  });
  const identities = [
    ...(user.has_password ? user.identities : []),
    ...linked.map(({ id, subject, provider, email, createdAt }) => ({
      identity_id: id,
      id: subject,
      user_id: user.id,
      provider,
      identity_data: { sub: subject, email: email ?? undefined },
      created_at: createdAt.toISOString(),
    })),
  ];
  const providers = identities.map(({ provider }) => provider);
  const app_metadata = { ...user.app_metadata, provider: providers[0] ?? 'email', providers };
  return { ...user, identities, app_metadata };
}
