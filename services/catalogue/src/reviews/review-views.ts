import type { OwnReview, Review } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { ApiError } from '@belle-heure/service-kit';
import type { Signature } from './authors';
import type { StoredReview } from './review.entity';

export function toReview(review: StoredReview, signature: Signature): Review {
  const { id, stars, comment, visitedOn, reply, repliedAt } = review;
  const dayOf = (instant: Date): string => wallTimeIn(instant, review.timeZone).date;
  return {
    id,
    stars,
    comment,
    ...signature,
    services: review.serviceTitles,
    visitedOn,
    publishedOn: dayOf(review.publishedAt),
    reply: reply && repliedAt ? { text: reply, writtenOn: dayOf(repliedAt) } : null,
  };
}

export function toOwnReview(review: StoredReview, signature: Signature): OwnReview {
  const { bookingId, removalReason } = review;
  return { ...toReview(review, signature), bookingId, removalReason };
}

export function reviewNotFound(): ApiError {
  return new ApiError(404, 'review_not_found', 'Cet avis n’existe pas, ou n’est plus publié.');
}
