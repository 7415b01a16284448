import {
  adminServiceRoutes as routes,
  catalogueStatisticsRoutes,
  type AdminPage,
  type AdminService,
  type InputOf,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { AdminServicesService } from './admin-services.service';

@Controller()
export class AdminServicesController {
  constructor(private readonly services: AdminServicesService) {}

  @Endpoint(catalogueStatisticsRoutes.getServiceStatistics)
  async statistics(): Promise<{ services: number }> {
    return { services: await this.services.count() };
  }

  @Endpoint(routes.listAdminServices)
  list(
    @Input() { query }: InputOf<typeof routes.listAdminServices>,
  ): Promise<AdminPage<AdminService>> {
    return this.services.list(query);
  }

  @Endpoint(routes.exportAdminServices)
  export(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof routes.exportAdminServices>,
  ): Promise<StreamableFile> {
    return this.services.export(admin, query);
  }

  @Endpoint(routes.publishAdminService)
  publish(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.publishAdminService>,
  ): Promise<void> {
    return this.services.publish({ admin, ...params, ...body });
  }

  @Endpoint(routes.deleteAdminService)
  async delete(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deleteAdminService>,
  ): Promise<ResponseOf<typeof routes.deleteAdminService>> {
    return { outcome: await this.services.delete({ admin, ...params, ...body }) };
  }
}
