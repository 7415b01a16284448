import type { EventData } from '@belle-heure/contracts';
import { OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { AccountReplica, EstablishmentReplica, ProviderReplica } from './replica.entities';

@Injectable()
export class ReplicaHandlers {
  @OnEvent('identity.account.changed')
  account(manager: EntityManager, event: EventData<'identity.account.changed'>): Promise<void> {
    const state = event.state?.role === 'professional' ? event.state : null;
    return saveReplica(manager, AccountReplica, { ...event, state });
  }

  @OnEvent('identity.provider.registered')
  provider(
    manager: EntityManager,
    event: EventData<'identity.provider.registered'>,
  ): Promise<void> {
    return saveReplica(manager, ProviderReplica, event);
  }

  @OnEvent('catalogue.establishment.changed')
  establishment(
    manager: EntityManager,
    event: EventData<'catalogue.establishment.changed'>,
  ): Promise<void> {
    return saveReplica(manager, EstablishmentReplica, event);
  }
}
