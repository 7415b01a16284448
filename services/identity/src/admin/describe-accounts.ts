import type { AdminAccount } from '@belle-heure/contracts';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { toSharedProfile } from '../accounts/account-views';
import { Account } from '../accounts/account.entity';

interface Related {
  id: string;
  establishmentName: string | null;
  hasSecondFactor: boolean;
  lastSeenAt: Date | null;
}

const RELATED = `
  SELECT a.id, coalesce(e.state ->> 'name', p.registration ->> 'name') AS "establishmentName",
    EXISTS (SELECT FROM identity.factor f WHERE f.account_id = a.id AND f.verified_at IS NOT NULL)
      AS "hasSecondFactor",
    (SELECT max(refreshed_at) FROM identity.session s WHERE s.account_id = a.id) AS "lastSeenAt"
  FROM identity.account a
  LEFT JOIN identity.provider p ON p.id = a.provider_id
  LEFT JOIN identity.establishment_replica e ON e.id = a.provider_id
  WHERE a.id = ANY ($1)`;

function toAdminAccount(account: Account, related: Related): AdminAccount {
  const { id, civility, address, providerId, providerRole, referralSource } = account;
  const { establishmentName: name, hasSecondFactor, lastSeenAt } = related;
  return {
    id,
    ...toSharedProfile(account),
    civility,
    address,
    providerRole,
    establishment: providerId && name ? { id: providerId, name } : null,
    referralSource,
    hasSecondFactor,
    lastSeenAt: lastSeenAt?.toISOString() ?? null,
    suspendedAt: account.suspendedAt?.toISOString() ?? null,
  };
}

export async function describeAccounts(
  manager: EntityManager,
  where: FindOptionsWhere<Account>,
): Promise<AdminAccount[]> {
  const accounts = await manager.findBy(Account, where);
  const rows = await manager.query<Related[]>(RELATED, [accounts.map(({ id }) => id)]);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return accounts.flatMap((account) => {
    const related = byId.get(account.id);
    return related ? [toAdminAccount(account, related)] : [];
  });
}
