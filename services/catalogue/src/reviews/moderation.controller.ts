import {
  reviewReportRoutes as routes,
  type AdminPage,
  type InputOf,
  type ReportedReview,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ModerationService } from './moderation.service';

@Controller()
export class ModerationController {
  constructor(private readonly moderation: ModerationService) {}

  @Endpoint(routes.listReviewReports)
  list(
    @Input() { query }: InputOf<typeof routes.listReviewReports>,
  ): Promise<AdminPage<ReportedReview>> {
    return this.moderation.list(query);
  }

  @Endpoint(routes.decideReviewReport)
  decide(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.decideReviewReport>,
  ): Promise<void> {
    return this.moderation.decide(admin, params.id, body);
  }
}
