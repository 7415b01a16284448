import {
  audienceRoutes,
  searchRoutes as routes,
  type Audience,
  type Featured,
  type InputOf,
  type Page,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, wholeList, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { AudienceService } from './audience.service';
import { PlacementsService } from './placements.service';

@Controller()
export class PlacementsController {
  constructor(
    private readonly placements: PlacementsService,
    private readonly audience: AudienceService,
  ) {}

  @Endpoint(routes.listFeatured)
  async featured(@Input() { query }: InputOf<typeof routes.listFeatured>): Promise<Page<Featured>> {
    return wholeList(await this.placements.featured(query));
  }

  @Endpoint(audienceRoutes.countAudience)
  count(@Input() { body }: InputOf<typeof audienceRoutes.countAudience>): Promise<void> {
    return this.audience.count(body);
  }

  @Endpoint(audienceRoutes.listAudiences)
  async audiences(@Caller() owner: Professional): Promise<Page<Audience>> {
    return wholeList(await this.audience.listOwn(owner));
  }
}
