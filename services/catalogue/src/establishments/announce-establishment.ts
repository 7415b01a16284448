import type { EventData } from '@belle-heure/contracts';
import type { EventPublisher } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { reindex } from '../search/search-index';
import type { Establishment } from './establishment.entity';
import { publicAddressOf, publicPositionOf } from './whereabouts';

/** Only what is public leaves catalogue. */
export function toEstablishmentEvent(
  establishment: Establishment,
  closed?: true,
): EventData<'catalogue.establishment.changed'> {
  const { id, version, name, phone, timeZone, listed, slug, types, siret } = establishment;
  const address = publicAddressOf(establishment);
  const position = publicPositionOf(establishment);
  const [communeCode = null] = establishment.communeCodes;
  const state = {
    name,
    address,
    position,
    communeCode,
    phone,
    timeZone,
    listed,
    closed,
    slug,
    types,
    siret,
  };
  return { id, version, state };
}

/** Tells the other services, and search. */
export async function announceEstablishment(
  manager: EntityManager,
  events: EventPublisher,
  establishment: Establishment,
  closed?: true,
): Promise<void> {
  const event = toEstablishmentEvent(establishment, closed);
  await events.publish(manager, 'catalogue.establishment.changed', event);
  await reindex(manager, establishment.id);
}
