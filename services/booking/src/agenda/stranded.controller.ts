import {
  planningRoutes as routes,
  type InputOf,
  type Page,
  type StrandedBooking,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { StrandedService } from './stranded.service';

@Controller()
export class StrandedController {
  constructor(private readonly stranded: StrandedService) {}

  @Endpoint(routes.listStranded)
  list(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listStranded>,
  ): Promise<Page<StrandedBooking>> {
    return this.stranded.list(pro, query);
  }

  @Endpoint(routes.keepStranded)
  keep(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.keepStranded>,
  ): Promise<void> {
    return this.stranded.keep(pro, params.id);
  }
}
