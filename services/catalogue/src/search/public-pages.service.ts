import type { catalogueRoutes, ResponseOf, searchRoutes } from '@belle-heure/contracts';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import {
  establishmentNotFound,
  toPublicEstablishment,
} from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import { serviceNotFound } from '../services/service-views';
import { listings, toPublicService } from './listings';

/** What the page of a service, and that of an establishment, show. */
@Injectable()
export class PublicPagesService {
  constructor(private readonly dataSource: DataSource) {}

  async service(id: string): Promise<ResponseOf<typeof catalogueRoutes.getService>> {
    const listing = await listings(this.dataSource.manager).andWhere('s.id = :id', { id }).getOne();
    if (!listing) throw serviceNotFound();
    const service = toPublicService(listing);
    return {
      ...service,
      provider: { ...service.provider, ...toPublicEstablishment(listing.provider) },
    };
  }

  async establishment(slug: string): Promise<ResponseOf<typeof searchRoutes.getEstablishmentPage>> {
    const { manager } = this.dataSource;
    const establishment = await manager.findOneBy(Establishment, { slug, listed: true });
    if (!establishment) throw establishmentNotFound();
    const menu = await listings(manager).andWhere('e.id = :id', { id: establishment.id }).getMany();
    menu.sort((a, b) => a.title.localeCompare(b.title, 'fr'));
    return { ...toPublicEstablishment(establishment), services: menu.map(toPublicService) };
  }
}
