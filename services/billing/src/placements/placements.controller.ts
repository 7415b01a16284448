import {
  placementRoutes as routes,
  type InputOf,
  type Page,
  type Placement,
  type PlacementOffers,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { PlacementSales } from './placement-sales';
import { PlacementViews } from './placement-views';

@Controller()
export class PlacementsController {
  constructor(
    private readonly views: PlacementViews,
    private readonly sales: PlacementSales,
  ) {}

  @Endpoint(routes.listPlacementOffers)
  offers(@Caller() owner: Professional): Promise<PlacementOffers> {
    return this.views.offers(owner);
  }

  @Endpoint(routes.listPlacements)
  list(
    @Caller() owner: Professional,
    @Input() { query }: InputOf<typeof routes.listPlacements>,
  ): Promise<Page<Placement>> {
    return this.views.paid(owner, query);
  }

  @Endpoint(routes.buyPlacement)
  buy(
    @Caller() owner: Professional,
    @Input() { body }: InputOf<typeof routes.buyPlacement>,
  ): Promise<{ url: string }> {
    return this.sales.buy(owner, body);
  }

  @Endpoint(routes.releasePlacements)
  release(@Caller() owner: Professional): Promise<void> {
    return this.sales.release(owner);
  }
}
