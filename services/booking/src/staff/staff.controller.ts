import {
  bookingProRoutes as routes,
  planningRoutes,
  type InputOf,
  type Page,
  type StaffMember,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { StaffService } from './staff.service';

@Controller()
export class StaffController {
  constructor(private readonly staff: StaffService) {}

  @Endpoint(routes.listStaff)
  list(@Caller() pro: Professional): Promise<Page<StaffMember>> {
    return this.staff.list(pro);
  }

  @Endpoint(routes.addStaff)
  add(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof routes.addStaff>,
  ): Promise<StaffMember> {
    return this.staff.add(pro, body);
  }

  @Endpoint(routes.updateStaff)
  update(
    @Caller() pro: Professional,
    @Input() { params, body }: InputOf<typeof routes.updateStaff>,
  ): Promise<StaffMember> {
    return this.staff.update(pro, params.id, body);
  }

  @Endpoint(planningRoutes.orderStaff)
  order(
    @Caller() pro: Professional,
    @Input() { body }: InputOf<typeof planningRoutes.orderStaff>,
  ): Promise<Page<StaffMember>> {
    return this.staff.order(pro, body.ids);
  }
}
