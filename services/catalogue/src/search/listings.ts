import type { PublicService } from '@belle-heure/contracts';
import { lookUp } from '@belle-heure/service-kit';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import {
  SUMMARY_COLUMNS,
  toProviderSummary,
  type SummarisedEstablishment,
} from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import {
  DESCRIBED_COLUMNS,
  describeService,
  type DescribedService,
} from '../services/service-views';
import { Service } from '../services/service.entity';

export type Listing = Service & { provider: Establishment };

const IS_PUBLIC = `s.status = 'published' AND e.listed`;

/** What the public may see: the published services `s` of listed establishments `e`. */
export function listings(manager: EntityManager): SelectQueryBuilder<Listing> {
  return manager
    .createQueryBuilder<Listing>(Service, 's')
    .innerJoinAndMapOne('s.provider', Establishment, 'e', 'e.id = s.provider_id')
    .where(IS_PUBLIC);
}

export function toPublicService(
  listing: DescribedService & { provider: SummarisedEstablishment },
): PublicService {
  return { ...describeService(listing), provider: toProviderSummary(listing.provider) };
}

function jsonOf(alias: string, columns: readonly string[]): string {
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, '_$&').toLowerCase();
  const fields = columns.map((column) => `${alias}.${snakeCase(column)} AS "${column}"`);
  return `(SELECT to_json(fields) FROM (SELECT ${fields.join(', ')}) fields)`;
}

interface Row {
  listing: Omit<DescribedService, 'createdAt'> & { createdAt: string };
  provider: SummarisedEstablishment;
}

/** Every search ends with this, and TypeORM's entities would be a fifth of its time. */
const BY_IDS = `
  SELECT ${jsonOf('s', DESCRIBED_COLUMNS)} AS listing, ${jsonOf('e', SUMMARY_COLUMNS)} AS provider
  FROM catalogue.service s JOIN catalogue.establishment e ON e.id = s.provider_id
  WHERE s.id = ANY ($1) AND ${IS_PUBLIC} ORDER BY array_position($1, s.id)`;

/** In the order given, leaving out those that are not public. */
export async function findListings(
  manager: EntityManager,
  ids: string[],
): Promise<PublicService[]> {
  if (ids.length === 0) return [];
  const rows = await lookUp<Row>(manager, BY_IDS, [ids]);
  return rows.map(({ listing, provider }) =>
    toPublicService({ ...listing, createdAt: new Date(listing.createdAt), provider }),
  );
}
