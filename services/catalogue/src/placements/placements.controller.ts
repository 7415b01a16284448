import {
  searchRoutes as routes,
  type Featured,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Endpoint, Input, wholeList } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { PlacementsService } from './placements.service';

@Controller()
export class PlacementsController {
  constructor(private readonly placements: PlacementsService) {}

  @Endpoint(routes.listFeatured)
  async featured(@Input() { query }: InputOf<typeof routes.listFeatured>): Promise<Page<Featured>> {
    return wholeList(await this.placements.featured(query));
  }

  @Endpoint(routes.grantPlacement)
  grant(@Input() { body }: InputOf<typeof routes.grantPlacement>): Promise<{ id: string }> {
    return this.placements.grant(body);
  }
}
