import {
  planningRoutes as routes,
  type HoursException,
  type InputOf,
  type Planning,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ExceptionsService } from './exceptions.service';

@Controller()
export class ExceptionsController {
  constructor(private readonly exceptions: ExceptionsService) {}

  @Endpoint(routes.getPlanning)
  list(@Caller() pro: Professional): Promise<Planning> {
    return this.exceptions.list(pro);
  }

  @Endpoint(routes.addException)
  add(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.addException>,
  ): Promise<HoursException> {
    return this.exceptions.add(pro, body);
  }

  @Endpoint(routes.replaceException)
  replace(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.replaceException>,
  ): Promise<HoursException> {
    return this.exceptions.replace(pro, params.id, body);
  }

  @Endpoint(routes.deleteException)
  delete(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.deleteException>,
  ): Promise<void> {
    return this.exceptions.delete(pro, params.id);
  }
}
