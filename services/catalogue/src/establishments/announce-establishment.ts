import type { EventPublisher } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { reindex } from '../search/search-index';
import type { Establishment } from './establishment.entity';
import { publicAddressOf, publicPositionOf } from './whereabouts';

/** Tells the other services, and search. Only what is public leaves catalogue. */
export async function announceEstablishment(
  manager: EntityManager,
  events: EventPublisher,
  establishment: Establishment,
  closed?: true,
): Promise<void> {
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
  await events.publish(manager, 'catalogue.establishment.changed', { id, version, state });
  await reindex(manager, id);
}
