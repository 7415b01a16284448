import {
  careersRoutes as routes,
  type InputOf,
  type JobApplication,
  type Page,
} from '@belle-heure/contracts';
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

  @Endpoint(routes.listJobApplications)
  list(
    @Input() { query }: InputOf<typeof routes.listJobApplications>,
  ): Promise<Page<JobApplication>> {
    return this.careers.list(query);
  }

  @Endpoint(routes.deleteJobApplication)
  delete(@Input() { params }: InputOf<typeof routes.deleteJobApplication>): Promise<void> {
    return this.careers.delete(params.id);
  }
}
