import type {
  AdminPage,
  ReportDecision,
  ReportedReview,
  ReportsQuery,
} from '@belle-heure/contracts';
import {
  adminPage,
  alreadyDecided,
  AuditLog,
  Clock,
  EventPublisher,
  reportList,
  reportNotFound,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { recountRatings } from './recount-ratings';
import { establishmentNamerOf, reportedReviews } from './report-views';
import { ReviewReport } from './review-report.entity';
import { StoredReview } from './review.entity';

/** What admins make of the reports of reviews. */
@Injectable()
export class ModerationService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly audit: AuditLog,
    private readonly clock: Clock,
  ) {}

  list(query: ReportsQuery): Promise<AdminPage<ReportedReview>> {
    const { manager } = this.dataSource;
    const describe = (ids: string[]): Promise<ReportedReview[]> => reportedReviews(manager, ids);
    return adminPage({ ...reportList(manager, ReviewReport, query), describe }, query);
  }

  decide(admin: Actor, id: string, { outcome, reason }: ReportDecision): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const review = await lockReviewOf(manager, id);
      const open = await manager.findBy(ReviewReport, { reviewId: review.id, status: 'open' });
      const report = open.find((candidate) => candidate.id === id);
      if (!report) throw alreadyDecided();

      const upheld = outcome === 'upheld';
      const settled = upheld ? open : [report];
      await manager.update(
        ReviewReport,
        { id: In(settled.map((each) => each.id)) },
        { status: outcome, decidedAt: this.clock.now(), decisionReason: reason },
      );
      if (upheld) {
        await manager.update(StoredReview, review.id, { removalReason: reason });
        await recountRatings(manager, review);
      }

      const establishment = (await establishmentNamerOf(manager, [review]))(review);
      const { id: reviewId, accountId: authorId, providerId } = review;
      const news = { reviewId, upheld, reason, establishment, authorId };
      for (const { id, reporterId } of settled) {
        const reporter = reporterId === providerId ? { providerId } : { accountId: reporterId };
        await this.events.publish(manager, 'catalogue.report.decided', { ...news, id, reporter });
      }
      await this.audit.record(manager, admin, {
        action: upheld ? 'review.removed' : 'report.dismissed',
        targetId: id,
        subject: `Avis sur ${establishment}`,
        reason,
      });
    });
  }
}

/** Decisions about one review take turns. */
async function lockReviewOf(manager: EntityManager, reportId: string): Promise<StoredReview> {
  const report = await manager.findOneBy(ReviewReport, { id: reportId });
  const lock = { mode: 'for_no_key_update' } as const;
  const review =
    report && (await manager.findOne(StoredReview, { where: { id: report.reviewId }, lock }));
  if (!review) throw reportNotFound();
  return review;
}
