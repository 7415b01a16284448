import type { ReportedReview } from '@belle-heure/contracts';
import { In, type EntityManager } from 'typeorm';
import { Establishment } from '../establishments/establishment.entity';
import { signerOf } from './authors';
import { ReviewReport } from './review-report.entity';
import { toReview } from './review-views';
import { StoredReview } from './review.entity';

export async function establishmentNamerOf(
  manager: EntityManager,
  reviews: StoredReview[],
): Promise<(review: StoredReview) => string> {
  const establishments = await manager.find(Establishment, {
    select: { id: true, name: true },
    where: { id: In(reviews.map(({ providerId }) => providerId)) },
  });
  return ({ providerId }) =>
    establishments.find(({ id }) => id === providerId)?.name ?? 'Établissement fermé';
}

export async function reportedReviews(
  manager: EntityManager,
  ids: string[],
): Promise<ReportedReview[]> {
  const reports = await manager.findBy(ReviewReport, { id: In(ids) });
  const reviews = await manager.findBy(StoredReview, {
    id: In(reports.map(({ reviewId }) => reviewId)),
  });
  const sign = await signerOf(manager, reviews);
  const establishmentOf = await establishmentNamerOf(manager, reviews);
  return reports.flatMap(
    ({ reviewId, reporterId, createdAt, decidedAt, searchText, ...report }) => {
      const review = reviews.find(({ id }) => id === reviewId);
      if (!review) return [];
      return {
        ...report,
        review: toReview(review, sign(review)),
        removed: review.removalReason !== null,
        establishment: establishmentOf(review),
        byEstablishment: reporterId === review.providerId,
        createdAt: createdAt.toISOString(),
        decidedAt: decidedAt?.toISOString() ?? null,
      };
    },
  );
}
