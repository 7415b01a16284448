import type {
  Report,
  ResponseOf,
  Review,
  ReviewPage,
  ReviewQuery,
  reviewRoutes,
} from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  searchableText,
  violatedConstraint,
  type Actor,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In } from 'typeorm';
import { establishmentNotFound } from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import { signerOf } from './authors';
import { findReviewPage } from './review-page';
import { ReviewReport } from './review-report.entity';
import { reviewNotFound, toReview } from './review-views';
import { NOT_REMOVED, StoredReview } from './review.entity';

/** Reading, answering and reporting reviews. */
@Injectable()
export class PublishedReviewsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async list(providerId: string, query: ReviewQuery): Promise<ReviewPage> {
    const { manager } = this.dataSource;
    if (!(await manager.existsBy(Establishment, { id: providerId, listed: true }))) {
      throw establishmentNotFound();
    }
    return findReviewPage(manager, providerId, query);
  }

  async listReceived(
    { providerId }: Professional,
    query: ReviewQuery,
  ): Promise<ResponseOf<typeof reviewRoutes.listReceivedReviews>> {
    const { manager } = this.dataSource;
    const page = await findReviewPage(manager, providerId, query);
    const reports = await manager.findBy(ReviewReport, {
      reporterId: providerId,
      reviewId: In(page.items.map(({ id }) => id)),
    });
    const reported = new Set(reports.map(({ reviewId }) => reviewId));
    const items = page.items.map((review) => ({ ...review, reported: reported.has(review.id) }));
    return { ...page, items };
  }

  async reply({ providerId }: Professional, id: string, text: string): Promise<Review> {
    const { manager } = this.dataSource;
    const review = await manager.findOneBy(StoredReview, { id, providerId, ...NOT_REMOVED });
    if (!review) throw reviewNotFound();
    const reply = { reply: text, repliedAt: this.clock.now() };
    await manager.update(StoredReview, id, reply);
    const sign = await signerOf(manager, [review]);
    return toReview(Object.assign(review, reply), sign(review));
  }

  report(actor: Actor, id: string, report: Report): Promise<Pick<Report, 'reason'>> {
    return this.dataSource.transaction(async (manager) => {
      // Or a removal under way would leave this report open.
      const lock = { mode: 'pessimistic_read' } as const;
      const review = await manager.findOne(StoredReview, { where: { id, ...NOT_REMOVED }, lock });
      if (!review) throw reviewNotFound();
      const establishment = await manager.findOneBy(Establishment, { id: review.providerId });
      const row = {
        ...report,
        id: randomUUID(),
        reviewId: id,
        reporterId: actor.providerId === review.providerId ? review.providerId : actor.accountId,
        createdAt: this.clock.now(),
        searchText: searchableText([establishment?.name, review.comment, report.details]),
      };
      await manager.insert(ReviewReport, row).catch((error: unknown) => {
        if (violatedConstraint(error) !== 'review_report_once_idx') throw error;
        throw new ApiError(409, 'already_reported', 'Vous avez déjà signalé cet avis.');
      });
      return { reason: report.reason };
    });
  }
}
