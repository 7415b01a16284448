import {
  adminApplicationRoutes as routes,
  type AdminPage,
  type InputOf,
  type JobApplication,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller, type StreamableFile } from '@nestjs/common';
import { ApplicationsService } from './applications.service';

@Controller()
export class ApplicationsController {
  constructor(private readonly applications: ApplicationsService) {}

  @Endpoint(routes.listJobApplications)
  list(
    @Input() { query }: InputOf<typeof routes.listJobApplications>,
  ): Promise<AdminPage<JobApplication>> {
    return this.applications.list(query);
  }

  @Endpoint(routes.exportJobApplications)
  export(
    @Caller() admin: Actor,
    @Input() { query }: InputOf<typeof routes.exportJobApplications>,
  ): Promise<StreamableFile> {
    return this.applications.export(admin, query);
  }

  @Endpoint(routes.deleteJobApplication)
  delete(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.deleteJobApplication>,
  ): Promise<void> {
    return this.applications.delete(admin, params.id, body.reason);
  }
}
