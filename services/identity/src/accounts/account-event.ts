import type { EventData } from '@belle-heure/contracts';
import { ownedProviderIdOf, toSharedProfile } from './account-views';
import type { Account } from './account.entity';

export function toAccountEvent(account: Account): EventData<'identity.account.changed'> {
  const state = {
    ...toSharedProfile(account),
    suspended: account.suspendedAt !== null,
    ownedProviderId: ownedProviderIdOf(account),
  };
  return { id: account.id, version: account.version, state };
}
