import { messagingExportRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Caller, Endpoint, exportRows, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { partySql } from '../conversations/parties';
import { PreferencesService } from '../preferences/preferences.service';

const QUERIES = {
  conversations: `
    SELECT c.id, peer.party ->> 'name' AS "with", c.opened_at, side.blocked_at,
      (SELECT coalesce(json_agg(json_build_object(
          'at', m.created_at, 'mine', m.sender_id = $1, 'content', m.content
        ) ORDER BY m.seq), '[]') FROM messaging.message m WHERE m.conversation_id = c.id) AS messages
    FROM messaging.participant side JOIN messaging.conversation c ON c.id = side.conversation_id,
      ${partySql('side.peer_id')} peer
    WHERE side.account_id = $1 AND (c.last_seq > 0 OR c.opened_by = $1) ORDER BY c.opened_at`,
  conversationReports: `
    SELECT conversation_id, reason, details, created_at, status, decided_at,
      CASE WHEN status = 'dismissed' THEN decision_reason END AS answer
    FROM messaging.conversation_report WHERE reporter_id = $1 ORDER BY created_at`,
  warnings: `
    SELECT decided_at, decision_reason AS reason FROM messaging.conversation_report
    WHERE reported_id = $1 AND status = 'upheld' ORDER BY decided_at`,
  notifications: `
    SELECT kind, channel, status, created_at
    FROM messaging.notification WHERE account_id = $1 ORDER BY created_at`,
};

@Controller()
export class ExportController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly preferences: PreferencesService,
  ) {}

  @Endpoint(routes.exportMessagingData)
  async export(
    @Caller() { accountId }: Actor,
  ): Promise<ResponseOf<typeof routes.exportMessagingData>> {
    const { smsAvailable, ...preferences } = await this.preferences.of(accountId);
    return { ...(await exportRows(this.dataSource, QUERIES, accountId)), preferences };
  }
}
