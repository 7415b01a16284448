import {
  adminAppointmentRoutes as routes,
  type AdminAppointment,
  type AdminPage,
  type InputOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { AppointmentsService } from './appointments.service';

@Controller()
export class AppointmentsController {
  constructor(private readonly appointments: AppointmentsService) {}

  @Endpoint(routes.listAdminAppointments)
  list(
    @Input() { query }: InputOf<typeof routes.listAdminAppointments>,
  ): Promise<AdminPage<AdminAppointment>> {
    return this.appointments.list(query);
  }

  @Endpoint(routes.exportAdminAppointments)
  export(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof routes.exportAdminAppointments>,
  ): Promise<StreamableFile> {
    return this.appointments.export(admin, query);
  }

  @Endpoint(routes.deleteAdminAppointment)
  delete(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deleteAdminAppointment>,
  ): Promise<void> {
    return this.appointments.delete(admin, params.id, body.reason);
  }
}
