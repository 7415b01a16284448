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
  violatedConstraint,
  type Actor,
  type Professional,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { establishmentNotFound } from '../establishments/establishment-views';
import { Establishment } from '../establishments/establishment.entity';
import { signerOf } from './authors';
import { findReviewPage } from './review-page';
import { ReviewReport } from './review-report.entity';
import { reviewNotFound, toReview } from './review-views';
import { StoredReview } from './review.entity';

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
    const review = await manager.findOneBy(StoredReview, { id, providerId });
    if (!review) throw reviewNotFound();
    const reply = { reply: text, repliedAt: this.clock.now() };
    await manager.update(StoredReview, id, reply);
    const sign = await signerOf(manager, [review]);
    return toReview(Object.assign(review, reply), sign(review));
  }

  async report(actor: Actor, id: string, report: Report): Promise<Pick<Report, 'reason'>> {
    const { manager } = this.dataSource;
    const review = await manager.findOneBy(StoredReview, { id });
    if (!review) throw reviewNotFound();
    const reporterId = actor.providerId === review.providerId ? review.providerId : actor.accountId;
    const row = { ...report, reviewId: id, reporterId, createdAt: this.clock.now() };
    await manager.insert(ReviewReport, row).catch((error: unknown) => {
      if (violatedConstraint(error) !== 'review_report_pkey') throw error;
      throw new ApiError(409, 'already_reported', 'Vous avez déjà signalé cet avis.');
    });
    return { reason: report.reason };
  }
}
