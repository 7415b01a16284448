import {
  conversationRoutes as routes,
  type ConversationReport,
  type InputOf,
  type Page,
  type ResponseOf,
  type Thread,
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

  @Endpoint(routes.listConversationReports)
  list(
    @Input() { query }: InputOf<typeof routes.listConversationReports>,
  ): Promise<Page<ConversationReport>> {
    return this.reports.list(query);
  }

  @Endpoint(routes.listReportedMessages)
  thread(@Input() { params, query }: InputOf<typeof routes.listReportedMessages>): Promise<Thread> {
    return this.reports.thread(params.id, query);
  }
}
