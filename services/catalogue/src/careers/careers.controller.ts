import { careersRoutes as routes, type InputOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { CareersService } from './careers.service';

@Controller()
export class CareersController {
  constructor(private readonly careers: CareersService) {}

  @Endpoint(routes.applyForJob)
  apply(@Input() { body }: InputOf<typeof routes.applyForJob>): Promise<void> {
    return this.careers.apply(body);
  }
}
