import type { EventData } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  AccountReplica,
  BookingReplica,
  EstablishmentReplica,
  ProviderReplica,
} from './replica.entities';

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

  @OnEvent('booking.booking.changed')
  booking(manager: EntityManager, event: EventData<'booking.booking.changed'>): Promise<void> {
    const { state: all } = event;
    const state = all && {
      providerId: all.providerId,
      accountId: all.client.accountId,
      date: wallTimeIn(all.startsAt, all.timeZone).date,
    };
    return saveReplica(manager, BookingReplica, { ...event, state });
  }
}
