import { MAX_FAVOURITES, type Page, type Paging, type PublicService } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  pageWindow,
  toPage,
  wholeList,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { findListings, listings } from '../search/listings';
import { serviceNotFound } from '../services/service-views';
import { Favourite } from './favourite.entity';

/** Latest first. Those off the site don't count, since their owner could not remove them. */
async function idsOnOffer(manager: EntityManager, accountId: string): Promise<string[]> {
  const rows = await listings(manager)
    .innerJoin(Favourite, 'f', 'f.service_id = s.id AND f.account_id = :accountId', { accountId })
    .select('s.id', 'id')
    .orderBy('f.created_at', 'DESC')
    .addOrderBy('s.id')
    .getRawMany<{ id: string }>();
  return rows.map(({ id }) => id);
}

@Injectable()
export class FavouritesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async list({ accountId }: Actor, paging: Paging): Promise<Page<PublicService>> {
    const { manager } = this.dataSource;
    const ids = await idsOnOffer(manager, accountId);
    const { skip, take } = pageWindow(paging);
    return toPage(await findListings(manager, ids.slice(skip, skip + take)), ids.length, paging);
  }

  async listIds({ accountId }: Actor): Promise<Page<string>> {
    return wholeList(await idsOnOffer(this.dataSource.manager, accountId));
  }

  add({ accountId }: Actor, serviceId: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [
        `favourites ${accountId}`,
      ]);
      const [service] = await findListings(manager, [serviceId]);
      if (!service) throw serviceNotFound();
      const ids = await idsOnOffer(manager, accountId);
      if (ids.includes(serviceId)) return;
      if (ids.length >= MAX_FAVOURITES) {
        const message = `Vous avez déjà ${MAX_FAVOURITES} favoris. Retirez-en un pour en ajouter un autre.`;
        throw new ApiError(409, 'too_many_favourites', message);
      }
      await manager.insert(Favourite, { accountId, serviceId, createdAt: this.clock.now() });
    });
  }

  async remove({ accountId }: Actor, serviceId: string): Promise<void> {
    await this.dataSource.manager.delete(Favourite, { accountId, serviceId });
  }
}
