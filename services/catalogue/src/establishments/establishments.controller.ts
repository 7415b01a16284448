import {
  catalogueRoutes as routes,
  type InputOf,
  type OwnEstablishment,
  type PublicEstablishment,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { EstablishmentsService } from './establishments.service';

@Controller()
export class EstablishmentsController {
  constructor(private readonly establishments: EstablishmentsService) {}

  @Endpoint(routes.getEstablishment)
  get(@Input() { params }: InputOf<typeof routes.getEstablishment>): Promise<PublicEstablishment> {
    return this.establishments.getListed(params.id);
  }

  @Endpoint(routes.getOwnEstablishment)
  getOwn(@Caller() pro: Professional): Promise<OwnEstablishment> {
    return this.establishments.getOwn(pro);
  }

  @Endpoint(routes.updateOwnEstablishment)
  updateOwn(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.updateOwnEstablishment>,
  ): Promise<OwnEstablishment> {
    return this.establishments.updateOwn(pro, body);
  }
}
