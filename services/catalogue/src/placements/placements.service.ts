import {
  maxServicesFor,
  PLACEMENT_CAPS,
  type Featured,
  type InputOf,
  type searchRoutes,
  type When,
} from '@belle-heure/contracts';
import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In, LessThanOrEqual, MoreThan } from 'typeorm';
import { toProviderSummary } from '../establishments/establishment-views';
import type { Establishment } from '../establishments/establishment.entity';
import { communesInAddress } from '@belle-heure/communes';
import { PlacesService } from '../places/places.service';
import { FreeTimesClient } from '../search/free-times-client';
import { inTurns } from '../search/in-turns';
import { listings, type Listing } from '../search/listings';
import { rotated } from './rotation';
import { Placement } from './placement.entity';

type List = InputOf<typeof searchRoutes.listFeatured>['query'];

function toFeatured(placementId: string, provider: Establishment, menu: Listing[]): Featured {
  const prices = menu.map(({ priceCents }) => priceCents).filter((cents) => cents > 0);
  return {
    ...toProviderSummary(provider),
    placementId,
    types: provider.types,
    image: menu.find(({ image }) => image)?.image ?? null,
    minPriceCents: prices.length > 0 ? Math.min(...prices) : 0,
  };
}

@Injectable()
export class PlacementsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly places: PlacesService,
    private readonly clock: Clock,
    private readonly freeTimes: FreeTimesClient,
  ) {}

  /** Only those that fit the list: a barber in Lyon is not shown atop Lille's institutes. */
  async featured({ location, category, ...when }: List): Promise<Featured[]> {
    const { manager } = this.dataSource;
    const now = this.clock.now();
    const cities = location ? await this.citiesOf(location) : undefined;
    const lists = [
      ...(cities ? [{ scope: 'city' as const, target: In(cities) }] : []),
      ...(category ? [{ scope: 'category' as const, target: category }] : []),
    ];
    const running = { startsAt: LessThanOrEqual(now), endsAt: MoreThan(now) };
    const where = (lists.length > 0 ? lists : [{ scope: 'home' as const }]).map((list) => ({
      ...list,
      ...running,
    }));
    // An establishment with a place in both lists is shown once, on its city's.
    const placements = await manager.find(Placement, { where, order: { scope: 'ASC' } });
    const placementOf = new Map(placements.map(({ id, providerId }) => [providerId, id]));
    const ids = [...placementOf.keys()];
    const services = await listings(manager)
      .andWhere('e.id = ANY (:ids)', { ids })
      .orderBy('s.created_at')
      .getMany();
    const fitting = services.filter(
      (service) =>
        (!category || service.category === category) &&
        (!cities || service.provider.communeCodes.some((code) => cities.includes(code))),
    );
    const offered = await this.freeAt(when, fitting);
    const featured = [...placementOf].sort().flatMap(([id, placementId]) => {
      const menu = offered.filter(({ providerId }) => providerId === id);
      return menu[0] ? [toFeatured(placementId, menu[0].provider, menu)] : [];
    });
    return rotated(featured, now).slice(0, PLACEMENT_CAPS[lists[0]?.scope ?? 'home']);
  }

  /** All of them if no time is asked for or booking does not answer, as in the list itself. */
  private async freeAt(when: When, services: Listing[]): Promise<Listing[]> {
    if (!when.date && !when.dayPart) return services;
    const ids = inTurns(services, maxServicesFor(when)).map(({ id }) => id);
    const free = await this.freeTimes.find(ids, when);
    return free ? services.filter(({ id }) => free.has(id)) : services;
  }

  private async citiesOf(location: string): Promise<string[]> {
    const place = await this.places.resolve(location);
    const communes = place?.kind === 'address' ? communesInAddress(place.label) : place?.communes;
    return communes?.map(({ code, parentCode }) => parentCode ?? code) ?? [];
  }
}
