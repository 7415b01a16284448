import type { PublicService } from '@belle-heure/contracts';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { toProviderSummary } from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import { describeService } from '../services/service-views';
import { Service } from '../services/service.entity';

export type Listing = Service & { provider: Establishment };

/** What the public may see: the published services `s` of listed establishments `e`. */
export function listings(manager: EntityManager): SelectQueryBuilder<Listing> {
  return manager
    .createQueryBuilder<Listing>(Service, 's')
    .innerJoinAndMapOne('s.provider', Establishment, 'e', 'e.id = s.provider_id')
    .where(`s.status = 'published' AND e.listed`);
}

export function toPublicService(listing: Listing): PublicService {
  return { ...describeService(listing), provider: toProviderSummary(listing.provider) };
}

/** In the order given, leaving out those that are not public. */
export async function findListings(
  manager: EntityManager,
  ids: string[],
): Promise<PublicService[]> {
  if (ids.length === 0) return [];
  const found = await listings(manager).andWhere('s.id = ANY (:ids)', { ids }).getMany();
  return ids.flatMap((id) => found.filter((listing) => listing.id === id)).map(toPublicService);
}
