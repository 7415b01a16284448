import {
  catalogueRoutes,
  searchRoutes as routes,
  type InputOf,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Endpoint, Input, wholeList } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { PlacesService } from '../places/places.service';
import { PublicPagesService } from './public-pages.service';
import { SearchService } from './search.service';

@Controller()
export class SearchController {
  constructor(
    private readonly searches: SearchService,
    private readonly places: PlacesService,
    private readonly pages: PublicPagesService,
  ) {}

  @Endpoint(routes.searchServices)
  search(
    @Input() { query }: InputOf<typeof routes.searchServices>,
  ): Promise<ResponseOf<typeof routes.searchServices>> {
    return this.searches.search(query);
  }

  @Endpoint(routes.listMarkers)
  markers(
    @Input() { query }: InputOf<typeof routes.listMarkers>,
  ): Promise<ResponseOf<typeof routes.listMarkers>> {
    return this.searches.markers(query);
  }

  @Endpoint(routes.suggestPlaces)
  async suggest(
    @Input() { query }: InputOf<typeof routes.suggestPlaces>,
  ): Promise<ResponseOf<typeof routes.suggestPlaces>> {
    return wholeList(await this.places.suggest(query.q));
  }

  @Endpoint(catalogueRoutes.getService)
  service(
    @Input() { params }: InputOf<typeof catalogueRoutes.getService>,
  ): Promise<ResponseOf<typeof catalogueRoutes.getService>> {
    return this.pages.service(params.id);
  }

  @Endpoint(routes.getEstablishmentPage)
  establishment(
    @Input() { params }: InputOf<typeof routes.getEstablishmentPage>,
  ): Promise<ResponseOf<typeof routes.getEstablishmentPage>> {
    return this.pages.establishment(params.slug);
  }
}
