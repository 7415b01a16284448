import type { DuplicatePair, Paging } from '@belle-heure/contracts';
import { pageWindow } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';

export interface PairOfIds extends Pick<DuplicatePair, 'shared'> {
  olderId: string;
  newerId: string;
}

const WORDS = (record: string): string => `string_to_array(${record}.name_key, ' ')`;

/** A family shares a phone, an address and a last name, so none of these is enough. */
const NAMES_AGREE = `(
  a.first_name_key = b.first_name_key OR ${WORDS('a')} <@ ${WORDS('b')} OR ${WORDS('a')} @> ${WORDS('b')})`;

const PAIRS = `
  WITH file AS MATERIALIZED (SELECT * FROM booking.client WHERE provider_id = $1),
  asked AS (SELECT * FROM file WHERE id = coalesce($2, id)),
  alike AS (
    SELECT a.id AS one, b.id AS other FROM asked a JOIN file b USING (name_key) WHERE name_key LIKE '% %'
    UNION SELECT a.id, b.id FROM asked a JOIN file b USING (phone) WHERE ${NAMES_AGREE}
    UNION SELECT a.id, b.id FROM asked a JOIN file b USING (email) WHERE ${NAMES_AGREE}
  ),
  pair AS (
    SELECT DISTINCT least(one, other) AS one, greatest(one, other) AS other FROM alike
    WHERE one <> other AND NOT EXISTS (
      SELECT FROM booking.distinct_pair d WHERE d.client_id = one AND d.other_id = other)
  )
  SELECT
    CASE WHEN a.created_at <= b.created_at THEN a.id ELSE b.id END AS "olderId",
    CASE WHEN a.created_at <= b.created_at THEN b.id ELSE a.id END AS "newerId",
    array_remove(ARRAY[
      CASE WHEN a.name_key = b.name_key THEN 'name' END,
      CASE WHEN a.phone = b.phone THEN 'phone' END,
      CASE WHEN a.email = b.email THEN 'email' END], NULL) AS shared,
    a.name_text
  FROM pair JOIN booking.client a ON a.id = one JOIN booking.client b ON b.id = other
  WHERE a.birthday IS NULL OR b.birthday IS NULL OR a.birthday = b.birthday`;

/** The pairs that have most in common come first. */
export async function findDuplicates(
  manager: EntityManager,
  providerId: string,
  query: Paging & { clientId?: string },
): Promise<[PairOfIds[], number]> {
  const { skip, take } = pageWindow(query);
  const [{ pairs, total }] = await manager.query<[{ pairs: PairOfIds[] | null; total: number }]>(
    `WITH found AS (${PAIRS})
     SELECT (SELECT count(*) FROM found) AS total, json_agg(page) AS pairs FROM (
       SELECT "olderId", "newerId", shared FROM found
       ORDER BY cardinality(shared) DESC, name_text, "olderId", "newerId" OFFSET $3 LIMIT $4
     ) page`,
    [providerId, query.clientId ?? null, skip, take],
  );
  return [pairs ?? [], total];
}
