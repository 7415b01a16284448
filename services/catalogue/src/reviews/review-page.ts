import type { ReviewPage, ReviewQuery, ReviewSort } from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import { ArrayContains, type EntityManager, type FindOptionsOrder } from 'typeorm';
import { ratingOf } from '../search/ratings';
import { signerOf } from './authors';
import { toReview } from './review-views';
import { NOT_REMOVED, StoredReview } from './review.entity';

const ORDERS: Record<ReviewSort, FindOptionsOrder<StoredReview>> = {
  newest: { publishedAt: 'DESC' },
  oldest: { publishedAt: 'ASC' },
  best: { stars: 'DESC', publishedAt: 'DESC' },
  worst: { stars: 'ASC', publishedAt: 'DESC' },
};

export async function findReviewPage(
  manager: EntityManager,
  providerId: string,
  query: ReviewQuery,
): Promise<ReviewPage> {
  const where = {
    providerId,
    ...NOT_REMOVED,
    ...(query.service && { serviceIds: ArrayContains([query.service]) }),
  };
  const reviews = await manager.find(StoredReview, {
    where,
    order: { ...ORDERS[query.sort], id: 'ASC' },
    ...pageWindow(query),
  });
  const groups = await manager
    .createQueryBuilder(StoredReview, 'review')
    .select('review.stars', 'stars')
    .addSelect('count(*)::integer', 'count')
    .where(where)
    .groupBy('review.stars')
    .getRawMany<{ stars: number; count: number }>();
  const ratingCount = groups.reduce((total, { count }) => total + count, 0);
  const ratingSum = groups.reduce((total, { stars, count }) => total + stars * count, 0);
  const sign = await signerOf(manager, reviews);
  const items = reviews.map((review) => toReview(review, sign(review)));
  return {
    ...toPage(items, ratingCount, query),
    rating: ratingOf({ ratingSum, ratingCount }),
    countByStars: [1, 2, 3, 4, 5].map(
      (stars) => groups.find((group) => group.stars === stars)?.count ?? 0,
    ),
  };
}
