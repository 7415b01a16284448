import { findReplica } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Notification } from '../outbox/notification.entity';
import { Dropped, Postponed } from '../outbox/setbacks';
import { AccountReplica, ProviderReplica } from '../replicas/replica.entities';

async function ownerOf(manager: EntityManager, providerId: string): Promise<string> {
  const provider = await findReplica(manager, ProviderReplica, providerId);
  if (!provider) throw new Postponed('establishment not known yet');
  if (!provider.state) throw new Dropped('establishment erased');
  return provider.state.ownerId;
}

/** Looked up when sending, so that a late replica is waited for and a new address is used. */
export async function findAddressee(
  manager: EntityManager,
  notification: Notification,
): Promise<{ accountId: string | null; address: string }> {
  const { providerId } = notification;
  const accountId = providerId ? await ownerOf(manager, providerId) : notification.accountId;
  const account = accountId ? await findReplica(manager, AccountReplica, accountId) : null;
  if (account && !account.state) throw new Dropped('account erased');
  const address = notification.address ?? account?.state?.email;
  if (address === undefined) throw new Postponed('account not known yet');
  return { accountId, address };
}
