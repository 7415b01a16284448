import { catalogueRoutes as routes, CATEGORIES, type ResponseOf } from '@belle-heure/contracts';
import { Endpoint, wholeList } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';

const BY_NAME = Object.values(CATEGORIES)
  .map(({ slug, name, subTypes }) => ({ slug, name, subTypes: [...subTypes] }))
  .sort((a, b) => a.name.localeCompare(b.name, 'fr'));

@Controller()
export class CategoriesController {
  @Endpoint(routes.listCategories)
  list(): ResponseOf<typeof routes.listCategories> {
    return wholeList(BY_NAME);
  }
}
