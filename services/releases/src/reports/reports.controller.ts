import { releaseRoutes as routes, type InputOf } from '@belle-heure/contracts';
import { Endpoint, Input } from '@belle-heure/service-kit';
import { Controller, Headers } from '@nestjs/common';
import { Reports } from './reports';

@Controller()
export class ReportsController {
  constructor(private readonly reports: Reports) {}

  /** The gateway replaces any `X-Forwarded-For` with the one address that it believes. */
  @Endpoint(routes.reportOutcome)
  report(
    @Input() { body }: InputOf<typeof routes.reportOutcome>,
    @Headers('x-forwarded-for') address?: string,
  ): Promise<void> {
    return this.reports.record(body, address);
  }
}
