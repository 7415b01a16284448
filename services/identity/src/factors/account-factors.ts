import type { AuthFactor } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { Factor, RecoveryCode } from './factor.entities';

function toAuthFactor(factor: Factor): AuthFactor {
  return {
    id: factor.id,
    factor_type: factor.type,
    status: factor.verifiedAt ? 'verified' : 'unverified',
    friendly_name: factor.friendlyName,
    // Whoever has the password alone reads this list.
    phone: factor.phone?.replace(/\d(?=\d{2})/g, '*'),
    created_at: factor.createdAt.toISOString(),
    updated_at: (factor.verifiedAt ?? factor.createdAt).toISOString(),
  };
}

export async function listFactors(
  manager: EntityManager,
  accountId: string,
): Promise<AuthFactor[]> {
  const order = { createdAt: 'ASC', id: 'ASC' } as const;
  return (await manager.find(Factor, { where: { accountId }, order })).map(toAuthFactor);
}

/** Removes an account's factors and its recovery codes. */
export async function forgetFactors(manager: EntityManager, accountId: string): Promise<void> {
  await manager.delete(Factor, { accountId });
  await manager.delete(RecoveryCode, { accountId });
}
