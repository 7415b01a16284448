import {
  favouriteRoutes as routes,
  type InputOf,
  type Page,
  type PublicService,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { FavouritesService } from './favourites.service';

@Controller()
export class FavouritesController {
  constructor(private readonly favourites: FavouritesService) {}

  @Endpoint(routes.listFavourites)
  listFavourites(
    @Caller() actor: Actor,
    @Input() { query }: InputOf<typeof routes.listFavourites>,
  ): Promise<Page<PublicService>> {
    return this.favourites.list(actor, query);
  }

  @Endpoint(routes.listFavouriteIds)
  listFavouriteIds(@Caller() actor: Actor): Promise<Page<string>> {
    return this.favourites.listIds(actor);
  }

  @Endpoint(routes.addFavourite)
  addFavourite(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.addFavourite>,
  ): Promise<void> {
    return this.favourites.add(actor, params.id);
  }

  @Endpoint(routes.removeFavourite)
  removeFavourite(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.removeFavourite>,
  ): Promise<void> {
    return this.favourites.remove(actor, params.id);
  }
}
