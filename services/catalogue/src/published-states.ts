import type { Replication } from '@belle-heure/service-kit';
import { In } from 'typeorm';
import { toEstablishmentEvent } from './establishments/announce-establishment';
import { Establishment } from './establishments/establishment.entity';
import { ErasedAccount } from './rights/erased-account.entity';
import { toServiceEvent } from './services/service-views';
import { Service } from './services/service.entity';

const order = { id: 'ASC' } as const;

export const publishedStates: Replication['states'] = {
  async 'catalogue.establishment.changed'(manager, { ids, take }) {
    const establishments = await manager.find(Establishment, { where: { id: ids }, order, take });
    const providerId = In(establishments.map(({ id }) => id));
    const closures = await manager.findBy(ErasedAccount, { providerId });
    const closed = new Set(closures.map((closure) => closure.providerId));
    return establishments.map((one) => toEstablishmentEvent(one, closed.has(one.id) || undefined));
  },

  async 'catalogue.service.changed'(manager, { ids, take }) {
    return (await manager.find(Service, { where: { id: ids }, order, take })).map(toServiceEvent);
  },
};
