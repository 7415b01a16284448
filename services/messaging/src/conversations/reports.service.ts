import type {
  ConversationReport,
  NewConversationReport,
  Page,
  Paging,
  Thread,
  ThreadQuery,
} from '@belle-heure/contracts';
import { ApiError, Clock, pageWindow, toPage, type Actor } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { lockOwn } from './conversation-locks';
import { StoredMessage, StoredReport } from './conversation.entities';
import { threadOf } from './message-views';
import { partySql } from './parties';

type ReportRow = Omit<ConversationReport, 'createdAt'> & { createdAt: Date };

@Injectable()
export class ReportsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  report(
    { accountId: reporterId }: Actor,
    conversationId: string,
    { reason, details }: NewConversationReport,
  ): Promise<Pick<ConversationReport, 'id' | 'reason'>> {
    return this.dataSource.transaction(async (manager) => {
      const { peerId: reportedId } = await lockOwn(manager, reporterId, conversationId);
      const theirs = { conversationId, senderId: reportedId };
      const lastSeq = await manager.maximum(StoredMessage, 'seq', theirs);
      if (lastSeq === null) {
        throw new ApiError(409, 'nothing_to_report', 'Ce contact ne vous a envoyé aucun message.');
      }
      if (await manager.existsBy(StoredReport, { conversationId, lastSeq })) {
        throw new ApiError(409, 'already_reported', 'Vous avez déjà signalé cette conversation.');
      }
      const [id, createdAt] = [randomUUID(), this.clock.now()];
      const covered = { conversationId, reporterId, reportedId, lastSeq };
      await manager.insert(StoredReport, { id, ...covered, reason, details, createdAt });
      return { id, reason };
    });
  }

  async list(paging: Paging): Promise<Page<ConversationReport>> {
    const { skip, take } = pageWindow(paging);
    const rows = await this.dataSource.query<ReportRow[]>(
      `SELECT report.id, conversation_id AS "conversationId", reporter.party AS reporter,
         reported.party AS reported, reason, details, created_at AS "createdAt"
       FROM messaging.conversation_report report,
         ${partySql('report.reporter_id')} reporter, ${partySql('report.reported_id')} reported
       ORDER BY created_at DESC, report.id OFFSET $1 LIMIT $2`,
      [skip, take],
    );
    const items = rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
    return toPage(items, await this.dataSource.manager.count(StoredReport), paging);
  }

  async thread(id: string, query: ThreadQuery): Promise<Thread> {
    const { manager } = this.dataSource;
    const report = await manager.findOneBy(StoredReport, { id });
    if (!report) throw new ApiError(404, 'report_not_found', 'Ce signalement n’existe pas.');
    const side = { conversationId: report.conversationId, accountId: report.reporterId };
    const before = Math.min(query.before ?? Infinity, report.lastSeq + 1);
    return threadOf(manager, side, { ...query, before });
  }
}
