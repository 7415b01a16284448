import type { EntityManager } from 'typeorm';
import { reindex } from '../search/search-index';
import type { StoredReview } from './review.entity';

const TOTALS = `SELECT coalesce(sum(stars), 0), count(*) FROM catalogue.review
  WHERE provider_id = $1 AND removal_reason IS NULL`;

/**
 * Counts again, from the reviews themselves, the ratings that one review is part of. The lock makes
 * each count of an establishment wait for the one before to commit, so that it misses no review.
 */
export async function recountRatings(
  manager: EntityManager,
  { providerId, serviceIds }: Pick<StoredReview, 'providerId' | 'serviceIds'>,
): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `ratings:${providerId}`,
  ]);
  await manager.query(
    `UPDATE catalogue.service
     SET (rating_sum, rating_count) = (${TOTALS} AND service.id = ANY (service_ids))
     WHERE provider_id = $1 AND id = ANY ($2)`,
    [providerId, serviceIds],
  );
  await manager.query(
    `UPDATE catalogue.establishment SET (rating_sum, rating_count) = (${TOTALS}) WHERE id = $1`,
    [providerId],
  );
  await reindex(manager, providerId);
}
