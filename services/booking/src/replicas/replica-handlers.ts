import type { EventData } from '@belle-heure/contracts';
import { Clock, OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { tieEverywhere } from '../clients/account-ties';
import { recordPrice } from '../pricing/price-history';
import { wakeLine } from '../waiting-list/waiting-line';
import { AccountReplica, EstablishmentReplica, ServiceReplica } from './replica.entities';

@Injectable()
export class ReplicaHandlers {
  constructor(private readonly clock: Clock) {}

  @OnEvent('identity.account.changed')
  async account(
    manager: EntityManager,
    event: EventData<'identity.account.changed'>,
  ): Promise<void> {
    const { state: all } = event;
    const state = all && {
      firstName: all.firstName,
      lastName: all.lastName,
      phone: all.phone,
      avatarId: all.avatarId,
      verifiedEmail: all.emailVerified ? all.email.toLowerCase() : null,
      ...(all.suspended && { suspended: true }),
    };
    await saveReplica(manager, AccountReplica, { ...event, state });
    await tieEverywhere(manager, event.id, this.clock.now());
  }

  @OnEvent('catalogue.establishment.changed')
  async establishment(
    manager: EntityManager,
    event: EventData<'catalogue.establishment.changed'>,
  ): Promise<void> {
    await saveReplica(manager, EstablishmentReplica, event);
    await wakeLine(manager, event.id);
  }

  @OnEvent('catalogue.service.changed')
  async service(
    manager: EntityManager,
    event: EventData<'catalogue.service.changed'>,
  ): Promise<void> {
    await saveReplica(manager, ServiceReplica, event);
    await recordPrice(manager, event);
    if (event.state) await wakeLine(manager, event.state.providerId);
  }
}
