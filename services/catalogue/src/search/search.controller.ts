import { catalogueRoutes as routes, type InputOf, type ResponseOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { SearchService } from './search.service';

@Controller()
export class SearchController {
  constructor(private readonly listings: SearchService) {}

  @Endpoint(routes.searchServices)
  search(
    @Input() { query }: InputOf<typeof routes.searchServices>,
  ): Promise<ResponseOf<typeof routes.searchServices>> {
    return this.listings.search(query);
  }

  @Endpoint(routes.getService)
  get(
    @Input() { params }: InputOf<typeof routes.getService>,
  ): Promise<ResponseOf<typeof routes.getService>> {
    return this.listings.get(params.id);
  }
}
