import {
  catalogueRoutes as routes,
  type InputOf,
  type OwnService,
  type Page,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { OwnServicesService } from './own-services.service';

@Controller()
export class OwnServicesController {
  constructor(private readonly services: OwnServicesService) {}

  @Endpoint(routes.listOwnServices)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listOwnServices>,
  ): Promise<Page<OwnService>> {
    return this.services.list(pro, query);
  }

  @Endpoint(routes.getOwnService)
  get(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.getOwnService>,
  ): Promise<OwnService> {
    return this.services.get(pro, params.id);
  }

  @Endpoint(routes.createService)
  create(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.createService>,
  ): Promise<OwnService> {
    return this.services.create(pro, body);
  }

  @Endpoint(routes.updateService)
  update(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.updateService>,
  ): Promise<OwnService> {
    return this.services.update(pro, params.id, body);
  }

  @Endpoint(routes.deleteService)
  delete(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.deleteService>,
  ): Promise<ResponseOf<typeof routes.deleteService>> {
    return this.services.delete(pro, params.id);
  }
}
