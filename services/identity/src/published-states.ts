import type { Replication } from '@belle-heure/service-kit';
import { In } from 'typeorm';
import { toAccountEvent } from './accounts/account-event';
import { Account } from './accounts/account.entity';
import { Provider } from './providers/provider.entity';

const order = { id: 'ASC' } as const;

export const publishedStates: Replication['states'] = {
  async 'identity.account.changed'(manager, { ids, take }) {
    return (await manager.find(Account, { where: { id: ids }, order, take })).map(toAccountEvent);
  },

  async 'identity.provider.registered'(manager, { ids, take }) {
    const providers = await manager.find(Provider, { where: { id: ids }, order, take });
    const providerId = In(providers.map(({ id }) => id));
    const owners = await manager.findBy(Account, { providerId, providerRole: 'owner' });
    return providers.map(({ id, registration }) => {
      const account = owners.find((candidate) => candidate.providerId === id);
      if (!account?.staffId) throw new Error(`The establishment ${id} has no owner.`);
      const owner = { accountId: account.id, staffId: account.staffId, username: account.username };
      return { id, version: 1, state: { ...registration, owner } };
    });
  },

  async 'identity.provider-verification.changed'(manager, { ids, take }) {
    const providers = await manager.find(Provider, { where: { id: ids }, order, take });
    return providers.map(({ id, verificationVersion: version, verifiedSiret: siret }) => ({
      id,
      version,
      state: { siret },
    }));
  },
};
