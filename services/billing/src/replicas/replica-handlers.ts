import type { EventData } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { OnEvent, saveReplica } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { gatherNames, gatherOwnerNames } from './provider-names';
import {
  AccountReplica,
  BookingReplica,
  EstablishmentReplica,
  ProviderReplica,
} from './replica.entities';

@Injectable()
export class ReplicaHandlers {
  @OnEvent('identity.account.changed')
  async account(
    manager: EntityManager,
    event: EventData<'identity.account.changed'>,
  ): Promise<void> {
    const state = event.state?.role === 'professional' ? event.state : null;
    await saveReplica(manager, AccountReplica, { ...event, state });
    if (event.state === null || state) await gatherOwnerNames(manager, event.id);
  }

  @OnEvent('identity.provider.registered')
  async provider(
    manager: EntityManager,
    event: EventData<'identity.provider.registered'>,
  ): Promise<void> {
    await saveReplica(manager, ProviderReplica, event);
    await gatherNames(manager, event.id);
  }

  @OnEvent('catalogue.establishment.changed')
  async establishment(
    manager: EntityManager,
    event: EventData<'catalogue.establishment.changed'>,
  ): Promise<void> {
    await saveReplica(manager, EstablishmentReplica, event);
    await gatherNames(manager, event.id);
  }

  @OnEvent('booking.booking.changed')
  async booking(
    manager: EntityManager,
    event: EventData<'booking.booking.changed'>,
  ): Promise<void> {
    const { state: all } = event;
    // A client keeps the invoice of a deleted booking. Erasing their account is what unties it.
    if (!all) return;
    const state = {
      providerId: all.providerId,
      accountId: all.client.accountId,
      date: wallTimeIn(all.startsAt, all.timeZone).date,
    };
    await saveReplica(manager, BookingReplica, { ...event, state });
  }
}
