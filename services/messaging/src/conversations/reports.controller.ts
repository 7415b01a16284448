import {
  conversationRoutes as routes,
  type InputOf,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ReportsService } from './reports.service';

@Controller()
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Endpoint(routes.reportConversation)
  report(
    @Caller() actor: Actor,
    @Input() { params, body }: InputOf<typeof routes.reportConversation>,
  ): Promise<ResponseOf<typeof routes.reportConversation>> {
    return this.reports.report(actor, params.id, body);
  }
}
