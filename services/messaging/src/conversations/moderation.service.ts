import {
  CONVERSATION_REPORT_REASON_LABELS,
  type AdminPage,
  type ReportDecision,
  type ReportedConversation,
  type ReportsQuery,
  type Thread,
  type ThreadQuery,
} from '@belle-heure/contracts';
import {
  adminPage,
  alreadyDecided,
  AuditLog,
  Clock,
  reportList,
  reportNotFound,
  type Actor,
  type Audited,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Notifier } from '../notifications/notifier';
import { StoredReport } from './conversation.entities';
import { threadOf } from './message-views';
import { partySql } from './parties';

type Row = Omit<ReportedConversation, 'createdAt' | 'decidedAt'> &
  Pick<StoredReport, 'createdAt' | 'decidedAt'>;

const REPORTS = `
  SELECT report.id, conversation_id AS "conversationId", reporter.party AS reporter,
    reported.party AS reported, reason, details, created_at AS "createdAt", status,
    decided_at AS "decidedAt", decision_reason AS "decisionReason",
    (SELECT count(*)::int FROM messaging.conversation_report warning
     WHERE warning.reported_id = report.reported_id AND warning.status = 'upheld') AS warnings
  FROM messaging.conversation_report report,
    ${partySql('report.reporter_id')} reporter, ${partySql('report.reported_id')} reported
  WHERE report.id = ANY ($1)`;

function about({ id, reason }: StoredReport): Pick<Audited, 'targetId' | 'subject'> {
  return { targetId: id, subject: `Conversation (${CONVERSATION_REPORT_REASON_LABELS[reason]})` };
}

/** What admins make of the reports of conversations. */
@Injectable()
export class ModerationService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly notifier: Notifier,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  list(query: ReportsQuery): Promise<AdminPage<ReportedConversation>> {
    const { manager } = this.dataSource;
    const describe = async (ids: string[]): Promise<ReportedConversation[]> =>
      (await manager.query<Row[]>(REPORTS, [ids])).map((row) => ({
        ...row,
        createdAt: row.createdAt.toISOString(),
        decidedAt: row.decidedAt?.toISOString() ?? null,
      }));
    return adminPage({ ...reportList(manager, StoredReport, query), describe }, query);
  }

  async thread(admin: Actor, id: string, query: ThreadQuery): Promise<Thread> {
    const { manager } = this.dataSource;
    const report = await manager.findOneBy(StoredReport, { id });
    if (!report) throw reportNotFound();
    await this.audit.record(manager, admin, { action: 'conversation.read', ...about(report) });
    const side = { conversationId: report.conversationId, accountId: report.reporterId };
    const before = Math.min(query.before ?? Infinity, report.lastSeq + 1);
    return threadOf(manager, side, { ...query, before });
  }

  decide(admin: Actor, id: string, { outcome, reason }: ReportDecision): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const report = await manager.findOne(StoredReport, { where: { id }, lock });
      if (!report) throw reportNotFound();
      if (report.status !== 'open') throw alreadyDecided();
      const decision = { status: outcome, decidedAt: this.clock.now(), decisionReason: reason };
      await manager.update(StoredReport, id, decision);

      const upheld = outcome === 'upheld';
      await this.notifier.queue(manager, 'report-outcome', {
        cause: id,
        to: { accountId: report.reporterId },
        data: { upheld, reason },
      });
      if (upheld) {
        const to = { accountId: report.reportedId };
        await this.notifier.queue(manager, 'conversation-warning', {
          cause: id,
          to,
          data: { reason },
        });
      }
      const action = upheld ? 'conversation.warned' : 'report.dismissed';
      await this.audit.record(manager, admin, { action, ...about(report), reason });
    });
  }
}
