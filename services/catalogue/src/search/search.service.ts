import type {
  catalogueRoutes,
  InputOf,
  Page,
  PublicService,
  ResponseOf,
} from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type SelectQueryBuilder } from 'typeorm';
import { toPublicEstablishment } from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import { describeService, serviceNotFound } from '../services/service-views';
import { Service } from '../services/service.entity';
import { cityKey } from './city-key';

type SearchQuery = InputOf<typeof catalogueRoutes.searchServices>['query'];
type Listing = Service & { provider: Establishment };

/** `-ée` becomes `-e`, which the stemmer cannot see once accents are gone. */
const masculine = (text: string): string => `regexp_replace(${text}, '[éeÉE]es?\\M', 'e', 'gi')`;

const CONDITIONS = {
  search: `to_tsvector('catalogue.french', ${masculine(`concat_ws(' ', s.title, s.description, s.category, e.name)`)})
           @@ plainto_tsquery('catalogue.french', ${masculine(':search')})`,
  postcode: 'e.postcode = :postcode',
  city: 'e.city_key = :city',
  category: 's.category = :category',
  minPrice: 's.price_cents >= :minPrice::bigint',
  maxPrice: 's.price_cents <= :maxPrice::bigint',
  provider: 's.provider_id = :provider',
};

function toPublicService(listing: Listing): PublicService {
  const { id, name, postcode, city } = listing.provider;
  return { ...describeService(listing), provider: { id, name, postcode, city } };
}

/** What the public sees: the published services of listed establishments. */
@Injectable()
export class SearchService {
  constructor(private readonly dataSource: DataSource) {}

  async search(query: SearchQuery): Promise<Page<PublicService>> {
    const postcode = query.location?.match(/\b\d{5}\b/)?.[0];
    const city = query.location && !postcode ? cityKey(query.location) : undefined;
    const values: Record<string, unknown> = { ...query, postcode, city };
    const listings = this.listings();
    for (const [name, condition] of Object.entries(CONDITIONS)) {
      if (values[name] !== undefined) listings.andWhere(condition, { [name]: values[name] });
    }
    const { skip, take } = pageWindow(query);
    listings.orderBy('s.created_at', 'DESC').addOrderBy('s.id').offset(skip).limit(take);
    const [items, total] = [await listings.getMany(), await listings.getCount()];
    return toPage(items.map(toPublicService), total, query);
  }

  async get(id: string): Promise<ResponseOf<typeof catalogueRoutes.getService>> {
    const listing = await this.listings().andWhere('s.id = :id', { id }).getOne();
    if (!listing) throw serviceNotFound();
    const service = toPublicService(listing);
    return {
      ...service,
      provider: { ...service.provider, ...toPublicEstablishment(listing.provider) },
    };
  }

  private listings(): SelectQueryBuilder<Listing> {
    return this.dataSource
      .createQueryBuilder<Listing>(Service, 's')
      .innerJoinAndMapOne('s.provider', Establishment, 'e', 'e.id = s.provider_id')
      .where(`s.status = 'published' AND e.listed`);
  }
}
