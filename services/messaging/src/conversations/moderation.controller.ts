import {
  conversationReportRoutes as routes,
  type AdminPage,
  type InputOf,
  type ReportedConversation,
  type Thread,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { ModerationService } from './moderation.service';

@Controller()
export class ModerationController {
  constructor(private readonly moderation: ModerationService) {}

  @Endpoint(routes.listConversationReports)
  list(
    @Input() { query }: InputOf<typeof routes.listConversationReports>,
  ): Promise<AdminPage<ReportedConversation>> {
    return this.moderation.list(query);
  }

  @Endpoint(routes.listReportedMessages)
  thread(
    @Caller() admin: Actor,
    @Input() { params, query }: InputOf<typeof routes.listReportedMessages>,
  ): Promise<Thread> {
    return this.moderation.thread(admin, params.id, query);
  }

  @Endpoint(routes.decideConversationReport)
  decide(
    @Caller() admin: Actor,
    @Input() { params, body }: InputOf<typeof routes.decideConversationReport>,
  ): Promise<void> {
    return this.moderation.decide(admin, params.id, body);
  }
}
