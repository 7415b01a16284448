import type { AuthUser } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { listFactors } from '../factors/account-factors';
import { withIdentities } from '../identities/identity-views';
import { toAuthUser } from './account-views';
import type { Account } from './account.entity';

/** The protocol's user, with what other tables hold of it. */
export async function readAuthUser(manager: EntityManager, account: Account): Promise<AuthUser> {
  return {
    ...(await withIdentities(manager, toAuthUser(account))),
    factors: await listFactors(manager, account.id),
  };
}
